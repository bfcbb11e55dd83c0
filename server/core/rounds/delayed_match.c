#include "server/core/rounds/delayed_match.h"

typedef struct delayed_match_entry {
    world_change change;
    hosted_map *place; /* Held, or NULL. */
} delayed_match_entry;

/* What led up to one step. */
typedef struct delayed_match_page {
    hosted_map *new_place; /* Held, if a match began, */
    world_def def;         /* from this. */
    LIST(delayed_match_entry) entries;
    LIST(input) controls; /* By rank. */
} delayed_match_page;

delayed_match *delayed_match_create(int delay_ticks, hosted_map *place, world_def def) {
    delayed_match *late = NEW(delayed_match);
    late->play = match_create(place, def);
    late->page_count = delay_ticks + 1;
    late->pages = NEW_ARRAY(delayed_match_page, late->page_count);
    return late;
}

static void clear(delayed_match_page *page) {
    hosted_map_release(page->new_place);
    page->new_place = NULL;
    for (int i = 0; i < page->entries.count; i++)
        hosted_map_release(page->entries.items[i].place);
    free(page->entries.items);
    memset(&page->entries, 0, sizeof page->entries);
    page->controls.count = 0;
}

void delayed_match_destroy(delayed_match *late) {
    if (!late)
        return;
    for (int i = 0; i < late->page_count; i++) {
        clear(&late->pages[i]);
        free(late->pages[i].controls.items);
    }
    match_destroy(late->play);
    free(late->pages);
    free(late);
}

void delayed_match_note_match(delayed_match *late, hosted_map *place, const world_def *def) {
    delayed_match_page *page = &late->pages[late->current];
    clear(page);
    page->new_place = hosted_map_hold(place);
    page->def = *def;
}

void delayed_match_note_change(delayed_match *late, const world_change *change, hosted_map *place) {
    LIST_PUSH(late->pages[late->current].entries,
              (delayed_match_entry){*change, place ? hosted_map_hold(place) : NULL});
}

static void replay(delayed_match *late, const delayed_match_page *page) {
    if (page->new_place) {
        match_destroy(late->play);
        late->play = match_create(page->new_place, page->def);
    }
    for (int i = 0; i < page->entries.count; i++)
        match_change_world(late->play, &page->entries.items[i].change,
                           page->entries.items[i].place);
    for (int i = 0; i < page->controls.count; i++)
        world_player(late->play->game, i)->character.controls = page->controls.items[i];
    match_step(late->play);
}

void delayed_match_step(delayed_match *late, const world *real) {
    for (int i = 0; i < real->match.players; i++)
        LIST_PUSH(late->pages[late->current].controls, world_player(real, i)->character.controls);
    late->current = (late->current + 1) % late->page_count;
    replay(late, &late->pages[late->current]);
    clear(&late->pages[late->current]);
}
