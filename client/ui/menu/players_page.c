#include "client/ui/menu/players_page.h"

static void list(players_page *page, const char *name, const char *own_name) {
    for (int i = 0; i < page->count; i++)
        if (strcmp(page->names[i], name) == 0)
            return;
    if (!*name || strcmp(name, own_name) == 0 || page->count == LISTED_PLAYERS_MAX)
        return;
    SDL_strlcpy(page->names[page->count], name, NAME_SIZE);
    page->choices[page->count] = page->names[page->count];
    page->count++;
}

static bool is_bot(const scene *scene, entity_id id) {
    const scene_entity *seen = scene_find(scene, id);
    int32_t status = seen ? seen->state.status : 0;
    for (int i = 0; id && i < STANDINGS_MAX; i++)
        status |= scene->head.standings[i].id == id ? scene->head.standings[i].status : 0;
    return status & (STATUS_BOT | STATUS_NPC);
}

void players_page_open(players_page *page, const client_session *session, const chat *chat) {
    const scene *scene = &session->scene;
    *page = (players_page){.hosts = !*session->def.address};
    if (!session->client || !session->playing)
        return;
    page->poll = net_client_get_social(session->client)->kick;
    const char *own_name = scene->own ? scene_name(scene, scene->own->state.id) : session->name;
    list(page, page->poll.target, own_name);
    for (int i = 0; i < chat->count && page->count < LISTED_PLAYERS_MAX / 3; i++)
        if (!is_bot(scene, chat->lines[i].chat.from))
            list(page, chat->lines[i].chat.name, own_name);
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (!(scene->head.standings[i].status & STATUS_BOT))
            list(page, scene_name(scene, scene->head.standings[i].id), own_name);
    for (int i = 0; i < scene->entities.count; i++) {
        const entity_state *state = &scene->entities.items[i].state;
        if (state->kind == KIND_CHARACTER && !(state->status & (STATUS_BOT | STATUS_NPC)))
            list(page, scene_name(scene, state->id), own_name);
    }
}

static void add(form *form, const char *label, int action, players_choice choice,
                const char *help) {
    form_add(form, (form_row){ROW_BUTTON, label, help, action, .argument = (int)choice});
}

/* The kinder answer comes first, so that a hasty press throws nobody out. */
void players_page_fill(players_page *page, form *form, int action) {
    if (page->poll.may_vote) {
        SDL_snprintf(page->labels[0], sizeof page->labels[0], "Vote: keep %s", page->poll.target);
        SDL_snprintf(page->labels[1], sizeof page->labels[1], "Vote: kick %s", page->poll.target);
        add(form, page->labels[0], action, PLAYERS_DISAGREE, "Not voting counts the same.");
        add(form, page->labels[1], action, PLAYERS_AGREE, "They are kept out for a minute.");
    }
    form_add(form, (form_row){ROW_CHOICE, "Player", "Choose whom the buttons below are for.",
                              .value = &page->chosen, page->count, page->choices});
    add(form, "Ignore", action, PLAYERS_IGNORE, "Hide their chat, pings and emotes from yourself.");
    add(form, "Stop ignoring", action, PLAYERS_UNIGNORE, "See them again.");
    if (!page->poll.number && !page->hosts)
        add(form, "Call a vote to kick", action, PLAYERS_CALL_VOTE,
            "It needs more than half of the others, and at least three.");
    if (page->hosts)
        add(form, "Kick", action, PLAYERS_KICK, "As the host, keep them out for a minute.");
}

void players_page_send(players_page *page, net_client *client) {
    static const char *const words[] = {[PLAYERS_IGNORE] = "ignore",
                                        [PLAYERS_UNIGNORE] = "unignore",
                                        [PLAYERS_CALL_VOTE] = "votekick",
                                        [PLAYERS_KICK] = "kick"};
    players_choice asked = client ? page->asked : PLAYERS_NOTHING;
    page->asked = PLAYERS_NOTHING;
    if (words[asked]) {
        char line[CHAT_SIZE];
        SDL_snprintf(line, sizeof line, "/%s %s", words[asked], page->names[page->chosen]);
        net_client_say(client, line, false);
    } else if (asked != PLAYERS_NOTHING) {
        kick_poll answer = {page->poll.number,
                            .answer = asked == PLAYERS_AGREE ? KICK_YES : KICK_NO};
        net_client_send_social(client, &(social_message){SOCIAL_KICK_ANSWER, .kick = answer});
    }
}
