#include "server/env/replay/client_news.h"

#include "server/env/replay/frame_view.h"

/* A snapshot holds far fewer of a player's own events, and with no more a tally cannot overflow. */
enum { OWN_EVENTS_MAX = 1024 };
enum { EVENTS_MAX = 8192 }; /* This bounds the work that a faulty file can ask for. */

void snapshot_source_add(snapshot_source *self, const replay_frame *frame) {
    for (int i = 0; i < frame->events.count && self->events.count < EVENTS_MAX; i++)
        LIST_PUSH(self->events, frame->events.items[i]);
}

void snapshot_source_settle(snapshot_source *self, const replay_frame *frame) {
    self->events.count = self->shots.count = 0;
    for (int i = 0; i < frame->shots.count; i++)
        LIST_PUSH(self->shots, frame->shots.items[i]);
}

void snapshot_source_free(snapshot_source *self) {
    free(self->events.items);
    free(self->shots.items);
}

static bool is_hidden(const view *view, entity_id id) {
    for (int i = 0; i < view->entities.count; i++)
        if (view->entities.items[i].id == id)
            return is_hidden_from(&view->entities.items[i], view->own.standing.id,
                                  view->own.standing.team);
    return false;
}

static bool is_personal(const view *view, const event *event) {
    return event->actor == view->own.standing.id || event->subject == view->own.standing.id;
}

static bool is_told(const view *view, const viewpoint *viewpoint, const event *event) {
    if (is_personal(view, event))
        return event->type == EVENT_KILL ||
               box_contains(viewpoint_event_area(viewpoint, view->rules), event->position);
    return viewpoint_sees(viewpoint, event->position) && !is_hidden(view, event->subject);
}

static known_volley *place_for(client_news *self, int32_t volley) {
    return &self->volleys[volley % KNOWN_VOLLEYS];
}

/* A volley that was out of view is sent again, and then says which of its shots have stopped. */
static void hear_of(client_news *self, int32_t volley, bool is_in_view) {
    known_volley *known = place_for(self, volley);
    bool is_sent = known->id != volley || known->listed_in < self->snapshots - 1;
    if (is_sent || is_in_view)
        *known = (known_volley){volley, self->snapshots};
    for (int i = self->stray_count - 1; i >= 0 && is_sent; i--)
        if (self->strays[i].volley == volley)
            self->strays[i] = self->strays[--self->stray_count];
}

static void add_stray(client_news *self, const snapshot_source *source, const event *stop) {
    for (int i = 0; i < source->shots.count; i++) {
        const replay_shot *shot = &source->shots.items[i];
        if (shot->volley == stop->volley && shot->index == stop->shot) {
            self->strays[self->stray_count++] = *shot;
            return;
        }
    }
}

static void update_strays(client_news *self, const snapshot_source *source, const view *view,
                          const viewpoint *viewpoint) {
    for (int i = self->stray_count - 1; i >= 0; i--)
        if (view->tick >= self->strays[i].birth + self->strays[i].life)
            self->strays[i] = self->strays[--self->stray_count];
    int room = STRAY_SHOTS_MAX - self->stray_count;
    for (int i = 0; i < source->events.count && room > 0; i++) {
        const event *event = &source->events.items[i];
        if (event->volley && place_for(self, event->volley)->id == event->volley &&
            !is_told(view, viewpoint, event)) {
            add_stray(self, source, event);
            room--;
        }
    }
}

void client_news_receive(client_news *self, const snapshot_source *source,
                         const replay_frame *frame, const view *everything, tally *counted) {
    viewpoint viewpoint = view_viewpoint(everything);
    self->snapshots++;
    update_strays(self, source, everything, &viewpoint);
    for (int i = 0, own = 0; i < source->events.count && own < OWN_EVENTS_MAX; i++) {
        const event *event = &source->events.items[i];
        if (!(event->volley || is_personal(everything, event)) ||
            !is_told(everything, &viewpoint, event))
            continue;
        own += is_personal(everything, event);
        tally_event(counted, everything->own.standing.id, event);
        if (event->volley)
            hear_of(self, event->volley, false);
    }
    for (int i = 0; i < frame->shots.count; i++) {
        const replay_shot *shot = &frame->shots.items[i];
        if (frame_shot_is_recent(everything, shot) &&
            viewpoint_sees(&viewpoint, replay_shot_at(shot, everything->tick).position))
            hear_of(self, shot->volley, true);
    }
}

void client_news_add_strays(const client_news *self, view *view) {
    for (int i = 0; i < self->stray_count; i++)
        if (view->tick < self->strays[i].birth + self->strays[i].life)
            frame_view_add_shot(view, &self->strays[i]);
}
