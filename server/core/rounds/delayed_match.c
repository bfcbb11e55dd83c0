#include "server/core/rounds/delayed_match.h"

typedef struct delayed_match_entry {
    world_change change;
    hosted_map *map; /* Held, or NULL. */
} delayed_match_entry;

/* What led up to one step. */
typedef struct delayed_match_page {
    hosted_map *new_place; /* Held, if a match began, */
    world_def def;         /* from this. */
    LIST(delayed_match_entry) entries;
    LIST(input) controls; /* By rank. */
} delayed_match_page;

delayed_match *delayed_match_create(int delay_ticks, hosted_map *map, world_def def) {
    delayed_match *delayed = NEW(delayed_match);
    delayed->match = match_create(map, def);
    delayed->page_count = delay_ticks + 1;
    delayed->pages = NEW_ARRAY(delayed_match_page, delayed->page_count);
    return delayed;
}

static void clear(delayed_match_page *page) {
    hosted_map_release(page->new_place);
    page->new_place = NULL;
    for (int i = 0; i < page->entries.count; i++)
        hosted_map_release(page->entries.items[i].map);
    free(page->entries.items);
    memset(&page->entries, 0, sizeof page->entries);
    page->controls.count = 0;
}

void delayed_match_destroy(delayed_match *delayed) {
    if (!delayed)
        return;
    for (int i = 0; i < delayed->page_count; i++) {
        clear(&delayed->pages[i]);
        free(delayed->pages[i].controls.items);
    }
    match_destroy(delayed->match);
    free(delayed->pages);
    free(delayed);
}

void delayed_match_note_match(delayed_match *delayed, hosted_map *map, const world_def *def) {
    delayed_match_page *page = &delayed->pages[delayed->current];
    clear(page);
    page->new_place = hosted_map_hold(map);
    page->def = *def;
}

void delayed_match_note_change(delayed_match *delayed, const world_change *change,
                               hosted_map *map) {
    LIST_PUSH(delayed->pages[delayed->current].entries,
              (delayed_match_entry){*change, map ? hosted_map_hold(map) : NULL});
}

static void replay(delayed_match *delayed, const delayed_match_page *page) {
    if (page->new_place) {
        match_destroy(delayed->match);
        delayed->match = match_create(page->new_place, page->def);
    }
    for (int i = 0; i < page->entries.count; i++)
        match_change_world(delayed->match, &page->entries.items[i].change,
                           page->entries.items[i].map);
    for (int i = 0; i < page->controls.count; i++)
        world_player(delayed->match->world, i)->character.controls = page->controls.items[i];
    match_step(delayed->match);
}

void delayed_match_step(delayed_match *delayed, const world *real) {
    for (int i = 0; i < real->match.players; i++)
        LIST_PUSH(delayed->pages[delayed->current].controls,
                  world_player(real, i)->character.controls);
    delayed->current = (delayed->current + 1) % delayed->page_count;
    replay(delayed, &delayed->pages[delayed->current]);
    clear(&delayed->pages[delayed->current]);
}
