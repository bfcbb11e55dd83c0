#include "server/core/social/reporter.h"

enum { REPORTS_A_TICK = 32 };

static report_row *find_named(round_report *report, const char *name) {
    for (int i = 0; i < report->count; i++)
        if (strcmp(report->rows[i].name, name) == 0)
            return &report->rows[i];
    return NULL;
}

/* Returns the person's row, which it adds unless the report has it. */
static report_row *include(round_report *report, rounds *rounds, const session *person) {
    const world *world = rounds_world(rounds);
    const entity *player = world_find(world, person->character);
    report_row *row = find_named(report, person->name.text);
    if (!row) {
        row = &report->rows[report->count++];
        *row =
            player ? player_stats_describe(&rounds->player_stats, world, player) : (report_row){0};
        memcpy(row->name, person->name.text, NAME_SIZE);
    }
    row->wins = person->wins;
    return row;
}

static bool is_in_tally(const session *session) {
    return session->seated && !session->bot && (session->character || session->wins > 0);
}

static void count_wins(const sessions *sessions) {
    const world *world = rounds_world(sessions->rounds);
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        const entity *player = world_find(world, session->character);
        if (player && session->wins < SCORE_MAX)
            session->wins += outcome_is_win_for(&world->match.outcome,
                                                &(standing){player->id, .team = player->team});
    }
}

static void add_tally(round_report *report, const sessions *sessions) {
    const session *best[TALLY_MAX + 1] = {0};
    for (int i = 0; i < sessions->all.count; i++) {
        const session *person = sessions->all.items[i];
        if (!is_in_tally(person))
            continue;
        report_row *row = find_named(report, person->name.text);
        if (row)
            row->wins = person->wins;
        int place = TALLY_MAX;
        for (; place > 0 && (!best[place - 1] || best[place - 1]->wins < person->wins); place--)
            best[place] = best[place - 1];
        best[place] = person;
    }
    for (int i = 0; i < TALLY_MAX && best[i]; i++)
        include(report, sessions->rounds, best[i]);
}

static void make_report(round_report *report, const sessions *sessions) {
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    count_wins(sessions);
    player_stats_give_awards(&rounds->player_stats, world);
    *report = (round_report){0};
    for (int i = 0; i < world->match.players; i++) {
        report_row row =
            player_stats_describe(&rounds->player_stats, world, world_player(world, i));
        if (i < STANDINGS_MAX || row.award)
            report->rows[report->count++] = row;
    }
    add_tally(report, sessions);
}

static void send_report(const reporter *reporter, const sessions *sessions, session *reader) {
    social_message news = {SOCIAL_REPORT, .report = reporter->report};
    if (is_in_tally(reader) && reporter->began == sessions->rounds->match->began)
        news.report.reader = include(&news.report, sessions->rounds, reader)->standing.id;
    session_send_social(reader, &news);
    reader->social.told.report = true;
}

void reporter_update(reporter *reporter, const sessions *sessions) {
    rounds *rounds = sessions->rounds;
    if (rounds_world(rounds)->match.phase == PHASE_RESULTS &&
        reporter->began != rounds->match->began) {
        reporter->began = rounds->match->began;
        make_report(&reporter->report, sessions);
        rounds->recording.report = &reporter->report;
    }
    if (reporter->began != rounds->match->began &&
        reporter->began != rounds_match_for(rounds, true)->began)
        return;
    for (int i = 0, room = REPORTS_A_TICK; i < sessions->all.count && room > 0; i++) {
        session *reader = sessions->all.items[i];
        if (!reader->social.told.report &&
            sessions_shows_results(sessions, reader, reporter->began)) {
            send_report(reporter, sessions, reader);
            room--;
        }
    }
}
