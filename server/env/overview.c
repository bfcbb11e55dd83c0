/* A whole world as numbers, for a centralised critic. orbyard/env.h has their meaning. */
#include <string.h>

#include "common/ai/features.h"
#include "common/ai/public_piece.h"
#include "server/env/env.h"
#include "server/game/describe.h"

enum { ROWS_MAX = 2 * PLAYERS_MAX };

/* The features of a player are worked out from a view, though this one needs no lists. */
static view view_of(const world *world, const entity *player) {
    return (view){.terrain = world->terrain,
                  .rules = &world->rules,
                  .mode = &world->mode_info,
                  .match = world->match,
                  .own = describe_own(player)};
}

static void write_head(const episode *episode, orbyard_overview_head *head) {
    view view = view_of(episode->world, episode_agent(episode, 0));
    orbyard_match_features match;
    features_of_match(&view, &match);
    *head = (orbyard_overview_head){match.time_left, match.wave, match.reserves,
                                    .boss_health = match.boss_health};
    for (int i = 0; i < TEAMS_MAX; i++)
        head->team_scores[i] = features_score(view.match.scores[i], &view.match);
}

static void add_player(orbyard_overview_row *row, const world *world, const entity *player) {
    view view = view_of(world, player);
    orbyard_own_features own;
    features_of_own(&view, &own);
    row->score = features_score(player->character.score, &world->match);
    row->reload = own.reload;
    row->dash = own.dash;
    row->respawn = own.respawn;
}

static orbyard_overview_row *write_row(orbyard_overview_row *row, const world *world,
                                       const entity *self) {
    entity_state state = describe_entity(world, self);
    row->x = features_share(state.pose.position.x, world_map(world)->width * FIXED_ONE);
    row->y = features_share(state.pose.position.y, world_map(world)->height * FIXED_ONE);
    row->vx = features_speed(state.pose.velocity.x);
    row->vy = features_speed(state.pose.velocity.y);
    if (is_player_team(state.team))
        row->team[state.team - TEAM_A] = 1;
    if (state.kind == KIND_PIECE) {
        row->active = features_flag(!(state.piece.flags & PIECE_IDLE));
        row->progress = features_ratio(public_piece_progress(&state), PIECE_PROGRESS_FULL);
    } else if (state.kind != KIND_PICKUP) {
        orbyard_figure_features figure = features_of_figure(&state, &world->rules);
        orbyard_status_features status = features_of_status(&state);
        row->aim_x = figure.aim_x;
        row->aim_y = figure.aim_y;
        row->charge = figure.charge;
        row->helpless = figure.helpless;
        row->shielded = figure.shielded;
        row->hit_points = status.hit_points;
        row->carrying = status.carrying;
        memcpy(row->chassis, status.chassis, sizeof row->chassis);
    }
    if (entity_is_player(self))
        add_player(row, world, self);
    return row;
}

static void write_rows(const episode *episode, orbyard_overview_row *row,
                       const orbyard_overview_row *end) {
    const world *world = episode->world;
    for (int i = 0; i < episode->settings->agents && row < end; i++)
        write_row(row++, world, episode_agent(episode, i))->agent = 1;
    for (int i = 0; i < episode->bots.count && row < end; i++)
        write_row(row++, world, world_find(world, episode->bots.items[i].character))->bot = 1;
    for (int i = 0; i < world->piece_count && row < end; i++)
        if (piece_kind_is_objective(world_piece(world, i)->type) && !world_piece(world, i)->removed)
            write_row(row++, world, world_piece(world, i))->objective = 1;
    for (int i = 0; i < world_entity_count(world) && row < end; i++)
        if (world_entity(world, i)->kind == KIND_ENEMY)
            write_row(row++, world, world_entity(world, i))->enemy = 1;
    for (int i = 0; i < world_entity_count(world) && row < end; i++)
        if (world_entity(world, i)->kind == KIND_PICKUP)
            write_row(row++, world, world_entity(world, i))->pickup = 1;
}

bool orbyard_env_overview(const orbyard_env *env, int rows, float *numbers) {
    if (rows < 0 || rows > ROWS_MAX || !numbers)
        return FAIL(env_problem(), "there must be room for from 0 to %d rows", ROWS_MAX);
    orbyard_overview_head *head = (orbyard_overview_head *)numbers;
    for (int i = 0; i < env->settings.worlds; i++) {
        orbyard_overview_row *first = (orbyard_overview_row *)(head + 1);
        write_head(&env->episodes[i], head);
        memset(first, 0, (size_t)rows * sizeof *first);
        write_rows(&env->episodes[i], first, first + rows);
        head = (orbyard_overview_head *)(first + rows);
    }
    return true;
}
