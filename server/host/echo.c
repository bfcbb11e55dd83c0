#include "server/host/echo.h"

typedef struct echo_entry {
    edict ruling;
    venue *place; /* Held, or NULL. */
} echo_entry;

/* What led up to one step. */
typedef struct echo_page {
    venue *new_place; /* Held, if a match began, */
    world_def def;    /* from this. */
    LIST(echo_entry) entries;
    LIST(input) controls; /* By rank. */
} echo_page;

echo *echo_create(int delay_ticks, venue *place, world_def def) {
    echo *late = NEW(echo);
    late->play = match_create(place, def);
    late->page_count = delay_ticks + 1;
    late->pages = NEW_ARRAY(echo_page, late->page_count);
    return late;
}

static void clear(echo_page *page) {
    venue_release(page->new_place);
    page->new_place = NULL;
    for (int i = 0; i < page->entries.count; i++)
        venue_release(page->entries.items[i].place);
    free(page->entries.items);
    memset(&page->entries, 0, sizeof page->entries);
    page->controls.count = 0;
}

void echo_destroy(echo *late) {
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

void echo_note_match(echo *late, venue *place, const world_def *def) {
    echo_page *page = &late->pages[late->current];
    clear(page);
    page->new_place = venue_hold(place);
    page->def = *def;
}

void echo_note_edict(echo *late, const edict *ruling, venue *place) {
    LIST_PUSH(late->pages[late->current].entries,
              (echo_entry){*ruling, place ? venue_hold(place) : NULL});
}

static void replay(echo *late, const echo_page *page) {
    if (page->new_place) {
        match_destroy(late->play);
        late->play = match_create(page->new_place, page->def);
    }
    for (int i = 0; i < page->entries.count; i++)
        match_obey(late->play, &page->entries.items[i].ruling, page->entries.items[i].place);
    for (int i = 0; i < page->controls.count; i++)
        world_player(late->play->game, i)->character.controls = page->controls.items[i];
    match_step(late->play);
}

void echo_step(echo *late, const world *real) {
    for (int i = 0; i < real->match.players; i++)
        LIST_PUSH(late->pages[late->current].controls, world_player(real, i)->character.controls);
    late->current = (late->current + 1) % late->page_count;
    replay(late, &late->pages[late->current]);
    clear(&late->pages[late->current]);
}
