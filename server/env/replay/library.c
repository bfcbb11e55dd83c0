/* The implementation of orbyard/replay.h. */
#include <orbyard/replay.h>
#include <stdio.h>
#include <string.h>

#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/replay/reader.h"
#include "server/env/env.h"
#include "server/env/replay/player_names.h"
#include "server/env/replay/transitions.h"

struct orbyard_replay {
    file_path path;
    replay *source;
    replay_frame frames[2], *before, *now;
    player_names names;

    transitions *transitions; /* It is NULL unless someone is followed. */
    LIST(player_name) followed;
    LIST(entity_id) ids;
    bool has_ended;
    problem failure; /* Why it has ended, unless all is well. */
};

orbyard_replay *orbyard_replay_open(const char *file) {
    USE_C_LOCALE();
    replay *source = replay_open(file ? file : "", env_problem());
    if (!source)
        return NULL;
    orbyard_replay *self = NEW(orbyard_replay);
    self->path = file_path_of("%s", file);
    self->source = source;
    self->before = &self->frames[0];
    self->now = &self->frames[1];
    return self;
}

void orbyard_replay_close(orbyard_replay *replay) {
    if (!replay)
        return;
    transitions_destroy(replay->transitions);
    replay_close(replay->source);
    replay_frame_free(&replay->frames[0]);
    replay_frame_free(&replay->frames[1]);
    player_names_free(&replay->names);
    free(replay->followed.items);
    free(replay->ids.items);
    free(replay);
}

static void start_over(orbyard_replay *self) {
    transitions_destroy(self->transitions);
    self->transitions = NULL;
    replay_rewind_with_stills(self->source);
    replay_frame_clear(self->now);
    self->names.sorted.count = self->followed.count = 0;
    self->has_ended = false;
    self->failure = (problem){""};
}

static replay_result read_frame(orbyard_replay *self, problem *why) {
    replay_frame *spare = self->before;
    replay_result result = replay_read(self->source, spare, why);
    if (result == REPLAY_FRAME) {
        self->before = self->now;
        self->now = spare;
        player_names_update(&self->names, self->before, self->now);
    }
    return result;
}

int orbyard_replay_players(orbyard_replay *replay) {
    USE_C_LOCALE();
    start_over(replay);
    replay_result result = REPLAY_FRAME;
    while (result == REPLAY_FRAME)
        result = read_frame(replay, env_problem());
    return result == REPLAY_END ? replay->names.sorted.count : -1;
}

const char *orbyard_replay_player(const orbyard_replay *replay, int index) {
    bool exists = index >= 0 && index < replay->names.sorted.count;
    return exists ? replay->names.sorted.items[index].text : NULL;
}

bool orbyard_replay_follow(orbyard_replay *replay, const char *const *names,
                           const char *const *settings, int frame_skip,
                           const orbyard_replay_buffers *out) {
    USE_C_LOCALE();
    start_over(replay);
    for (; names && *names; names++) {
        if (replay->followed.count == ENTITY_SLOTS_MAX)
            return FAIL(env_problem(), "no more than %d players can be followed", ENTITY_SLOTS_MAX);
        player_name wanted = {0};
        /* A name that is too long for this is still too long for any player once it is cut. */
        _Static_assert((int)LABEL_SIZE > (int)NAME_SIZE, "a name that is cut matches nobody");
        snprintf(wanted.text, sizeof wanted.text, "%s", *names);
        player_names_get(&replay->names, wanted.text);
        LIST_PUSH(replay->followed, wanted);
    }
    if (replay->followed.count == 0)
        return FAIL(env_problem(), "there is no name to follow");
    LIST_RESERVE(replay->ids, replay->followed.count);
    replay->transitions =
        transitions_create(replay->followed.count, settings, frame_skip, out, env_problem());
    return replay->transitions;
}

static entity_id character_of(orbyard_replay *self, int number) {
    return player_names_get(&self->names, self->followed.items[number].text)->id;
}

static bool take_frame(orbyard_replay *self, problem *why) {
    if (!self->now->head.has_inputs)
        return FAIL(why,
                    "%s holds no inputs: it was recorded by a client, by the first release, or by "
                    "a server with record_inputs off",
                    self->path.text);
    for (int i = 0; i < self->followed.count; i++)
        self->ids.items[i] = character_of(self, i);
    transitions_act(self->transitions, self->now, self->ids.items);
    const replay_chapter *chapter = replay_chapter_of(self->source, self->now, why);
    if (chapter)
        transitions_arrive(self->transitions, self->now, chapter);
    return chapter;
}

static bool refuse_name(const orbyard_replay *self, const char *wanted, problem *why) {
    char shown[LABEL_SIZE], list[sizeof why->text / 2] = "";
    size_t used = 0;
    int left_out = 0;
    for (int i = 0; i < self->names.sorted.count; i++) {
        const player_name *each = &self->names.sorted.items[i];
        if (each->id && used + LABEL_SIZE + sizeof ", ''" > sizeof list)
            left_out++;
        else if (each->id)
            used += (size_t)snprintf(list + used, sizeof list - used, "%s'%s'", used ? ", " : "",
                                     each->text);
    }
    text_clean(shown, sizeof shown, wanted);
    if (left_out > 0)
        return FAIL(why, "the replay has no player '%s'; it has %s and %d more", shown, list,
                    left_out);
    return FAIL(why, "the replay has no player '%s'; it has %s", shown, used ? list : "none");
}

static bool check_all_were_met(orbyard_replay *self, problem *why) {
    for (int i = 0; i < self->followed.count; i++)
        if (!character_of(self, i))
            return refuse_name(self, self->followed.items[i].text, why);
    return true;
}

static void advance(orbyard_replay *self) {
    problem why;
    replay_result result = read_frame(self, &why);
    if (result == REPLAY_FRAME && take_frame(self, &why))
        return;
    self->has_ended = true;
    if (result == REPLAY_END)
        transitions_finish(self->transitions, !replay_summarize(self->source)->complete);
    if (result != REPLAY_END || !check_all_were_met(self, &why))
        self->failure = why;
}

int orbyard_replay_read(orbyard_replay *replay) {
    USE_C_LOCALE();
    if (!replay->transitions) {
        problem_set(env_problem(), "no player is being followed");
        return -1;
    }
    while (!replay->has_ended && transitions_have_room(replay->transitions))
        advance(replay);
    int count = transitions_take(replay->transitions);
    if (count > 0 || !*replay->failure.text)
        return count;
    *env_problem() = replay->failure;
    return -1;
}
