#include "client/bot/view_json.h"

#include "client/link/point.h"
#include "common/base/text.h"

static const char *const team_names[TEAM_COUNT] = {"none", "a", "b", "enemy"};

static cJSON *typed(const char *type) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", type);
    return object;
}

static cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_number(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value * 1000) / 1000);
}

static void add_seconds(cJSON *object, const char *key, int32_t ticks) {
    add_number(object, key, (double)ticks / TICK_HZ);
}

static void add_position(cJSON *object, vec2 position) {
    add_number(object, "x", (double)position.x / FIXED_ONE);
    add_number(object, "y", (double)position.y / FIXED_ONE);
}

static void add_motion(cJSON *object, vec2 position, vec2 velocity) {
    add_position(object, position);
    add_number(object, "vx", cells_of(velocity.x) * TICK_HZ);
    add_number(object, "vy", cells_of(velocity.y) * TICK_HZ);
}

cJSON *view_json_welcome(const view *seen) {
    const tilemap *map = &seen->ground->map;
    cJSON *welcome = typed("welcome");
    add_number(welcome, "id", seen->own.standing.id);
    add_number(welcome, "tick_hz", TICK_HZ);
    cJSON_AddStringToObject(welcome, "mode", seen->mode->name);
    cJSON *about = cJSON_AddObjectToObject(welcome, "map");
    cJSON_AddStringToObject(about, "title", map->title);
    add_number(about, "width", map->width);
    add_number(about, "height", map->height);
    cJSON *rows = cJSON_AddArrayToObject(about, "rows");
    char row[MAP_SIZE_MAX + 1] = "";
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            row[x] = tilemap_is_wall(map, (cell){x, y}) ? '1' : '0';
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    return welcome;
}

static void describe_character(cJSON *object, const entity_state *who, const uplink *link) {
    static const struct {
        const char *key;
        status bit;
    } flags[] = {{"stunned", STATUS_STUNNED},
                 {"slowed", STATUS_SLOWED},
                 {"dead", STATUS_DEAD},
                 {"frozen", STATUS_FROZEN},
                 {"pulled", STATUS_PULLED},
                 {"shielded", STATUS_SHIELDED},
                 {"dashing", STATUS_DASHING},
                 {"chasing", STATUS_CHASING},
                 {"winding_up", STATUS_WINDING_UP},
                 {"releasing", STATUS_RELEASING},
                 {"bot", STATUS_BOT},
                 {"npc", STATUS_NPC}};
    add_number(object, "id", who->id);
    cJSON_AddStringToObject(object, "name", uplink_name(link, who->id));
    add_motion(object, who->pose.position, who->pose.velocity);
    add_number(object, "heading", radians_of(who->pose.heading));
    add_number(object, "hp", who->health);
    cJSON_AddStringToObject(object, "team", team_names[who->team]);
    for (int i = 0; i < COUNT_OF(flags); i++)
        cJSON_AddBoolToObject(object, flags[i].key, (who->status & (int32_t)flags[i].bit) != 0);
    add_number(object, "charge", (double)who->power / SHOT_POWER_FULL);
    add_number(object, "boosters", who->boosters);
    if (who->orb.kind == ORB_NONE) {
        cJSON_AddNullToObject(object, "orb");
        return;
    }
    cJSON *companion = cJSON_AddObjectToObject(object, "orb");
    cJSON_AddStringToObject(companion, "kind", pickup_names[who->orb.kind]);
    add_number(companion, "bearing", radians_of(who->orb.bearing));
}

static void describe_self(cJSON *object, const view *seen, const uplink *link) {
    const own_state *own = &seen->own;
    entity_state self = uplink_own_entity(own, seen->rules);
    describe_character(object, &self, link);
    cJSON_AddBoolToObject(object, "walking", own->body.route.active || own->body.route.wanted);
    add_number(object, "target", own->target);
    add_number(object, "score", own->standing.score);
    add_number(object, "deaths", own->standing.deaths);
    add_number(object, "rank", own->rank);
    add_seconds(object, "respawn", own->respawn_ticks);
    cJSON *cooldowns = cJSON_AddObjectToObject(object, "cooldowns");
    add_seconds(cooldowns, "fire", own->body.gun.reload);
    add_seconds(cooldowns, "dash", own->body.dash_cooldown);
    for (int action = 0; action < ACTION_COUNT; action++)
        add_seconds(cooldowns, action_names[action], own->cooldowns[action]);
}

static void describe_thing(cJSON *object, const entity_state *thing) {
    add_number(object, "id", thing->id);
    if (thing->kind == KIND_PICKUP) {
        cJSON_AddStringToObject(object, "kind", pickup_names[thing->type]);
        add_position(object, thing->pose.position);
        return;
    }
    add_motion(object, thing->pose.position, thing->pose.velocity);
    add_number(object, "heading", radians_of(thing->pose.heading));
    cJSON_AddStringToObject(object, "team", team_names[thing->team]);
    if (thing->kind == KIND_MISSILE) {
        add_number(object, "owner", thing->owner);
        return;
    }
    cJSON_AddStringToObject(object, "kind", enemy_names[thing->type]);
    add_number(object, "hp", thing->health);
    cJSON_AddBoolToObject(object, "frozen", (thing->status & STATUS_FROZEN) != 0);
}

static void add_entities(cJSON *object, const view *seen, const uplink *link) {
    static const char *const keys[KIND_COUNT] = {"characters", "enemies", "missiles", "pickups"};
    cJSON *lists[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++)
        lists[kind] = cJSON_AddArrayToObject(object, keys[kind]);
    for (int i = 0; i < seen->entities.count; i++) {
        const entity_state *each = &seen->entities.items[i];
        if (each->kind == KIND_CHARACTER)
            describe_character(append_object(lists[each->kind]), each, link);
        else
            describe_thing(append_object(lists[each->kind]), each);
    }
}

static void add_projectiles(cJSON *list, const view *seen) {
    for (int i = 0; i < seen->shots.count; i++) {
        const shot_state *shot = &seen->shots.items[i];
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "kind", shot_names[shot->kind]);
        add_motion(object, shot->position, shot->velocity);
        add_number(object, "radius", cells_of(shot->half_size));
        add_number(object, "owner", shot->owner);
        cJSON_AddStringToObject(object, "team", team_names[shot->team]);
    }
}

static void describe_match(cJSON *object, const match_state *match) {
    cJSON_AddStringToObject(object, "phase", phase_names[match->phase]);
    add_number(object, "seconds_left", match->seconds_left);
    add_number(object, "players", match->players);
    cJSON *scores = cJSON_AddObjectToObject(object, "scores");
    add_number(scores, team_names[TEAM_A], match->scores[0]);
    add_number(scores, team_names[TEAM_B], match->scores[1]);
    add_number(object, "wave", match->wave);
    add_number(object, "enemies", match->enemies);
    add_number(object, "reserves", match->reserves);
    add_number(object, "high_score", match->high_score);
    add_number(object, "boss_phase", match->boss_phase);
    add_number(object, "boss_health", cells_of(match->boss_health));
}

static void add_standings(cJSON *list, const uplink *link) {
    const standing *rows = uplink_standings(link);
    for (const standing *row = rows; row < rows + STANDINGS_MAX && row->id; row++) {
        cJSON *object = append_object(list);
        add_number(object, "id", row->id);
        cJSON_AddStringToObject(object, "name", uplink_name(link, row->id));
        cJSON_AddStringToObject(object, "team", team_names[row->team]);
        add_number(object, "score", row->score);
        add_number(object, "deaths", row->deaths);
    }
}

cJSON *view_json_view(const view *seen, const uplink *link) {
    cJSON *object = typed("view");
    add_number(object, "tick", seen->tick);
    add_seconds(object, "lag", seen->lag);
    describe_self(cJSON_AddObjectToObject(object, "self"), seen, link);
    add_entities(object, seen, link);
    add_projectiles(cJSON_AddArrayToObject(object, "projectiles"), seen);
    describe_match(cJSON_AddObjectToObject(object, "match"), &seen->match);
    add_standings(cJSON_AddArrayToObject(object, "standings"), link);
    return object;
}

static void add_particulars(cJSON *object, const event *happened) {
    int32_t amount = happened->amount, detail = happened->detail;
    switch (happened->type) {
    case EVENT_HIT: add_number(object, "damage", amount); break;
    case EVENT_KILL: cJSON_AddStringToObject(object, "cause", cause_names[detail]); break;
    case EVENT_ACTION: cJSON_AddStringToObject(object, "action", action_names[detail]); break;
    case EVENT_REFUSED: cJSON_AddStringToObject(object, "reason", refusal_names[detail]); break;
    case EVENT_RELEASE:
    case EVENT_PICKUP: cJSON_AddStringToObject(object, "kind", pickup_names[detail]); break;
    case EVENT_FIRED: cJSON_AddStringToObject(object, "kind", shot_names[detail]); break;
    case EVENT_EXPLOSION: add_number(object, "radius", cells_of(amount)); break;
    case EVENT_WAVE: add_number(object, "wave", amount); break;
    default: break;
    }
}

cJSON *view_json_event(const event *happened) {
    cJSON *object = typed(event_names[happened->type]);
    add_number(object, "tick", happened->tick);
    if (happened->position.x != POSITION_MAX) /* Which stands for anywhere out of view. */
        add_position(object, happened->position);
    add_number(object, "actor", happened->actor);
    add_number(object, "subject", happened->subject);
    add_particulars(object, happened);
    return object;
}

cJSON *view_json_chat(const message_chat *chat, int32_t tick) {
    cJSON *object = typed("chat");
    add_number(object, "tick", tick);
    add_number(object, "actor", chat->from);
    cJSON_AddStringToObject(object, "name", chat->name);
    cJSON_AddStringToObject(object, "text", chat->text);
    cJSON_AddBoolToObject(object, "team_only", chat->team_only);
    return object;
}

cJSON *view_json_error(const problem *why) {
    problem clean; /* It may quote bytes that are not UTF-8. */
    text_clean(clean.text, sizeof clean.text, why->text);
    cJSON *object = typed("error");
    cJSON_AddStringToObject(object, "message", clean.text);
    return object;
}
