#include "client/tools/replay/command.h"

#include "common/os/process.h"

bool command_visit(replay *replay, frame_visitor *visit, void *context, problem *why) {
    replay_frame frames[2] = {0};
    replay_result result = REPLAY_FRAME;
    for (int turn = 0; result == REPLAY_FRAME && !process_should_stop(); turn = !turn) {
        replay_frame *frame = &frames[turn];
        if ((result = replay_read(replay, frame, why)) != REPLAY_FRAME)
            break;
        const replay_chapter *chapter = replay_chapter_of(replay, frame, why);
        replay_add_shot_events(&frames[!turn], frame);
        result = !chapter ? REPLAY_DAMAGED : visit(context, frame, chapter) ? result : REPLAY_END;
    }
    replay_frame_free(&frames[0]);
    replay_frame_free(&frames[1]);
    return result == REPLAY_FRAME ? FAIL(why, "stopped by a signal") : result == REPLAY_END;
}

int command_chassis_of(const replay_frame *frame, entity_id id) {
    for (int i = 0; i < frame->standings.count; i++)
        if (frame->standings.items[i].id == id)
            return frame->standings.items[i].chassis;
    for (int i = 0; i < frame->entities.count; i++) {
        const entity_state *state = &frame->entities.items[i].state;
        if (state->id == id && state->kind == KIND_CHARACTER)
            return state->chassis;
    }
    return ANY;
}
