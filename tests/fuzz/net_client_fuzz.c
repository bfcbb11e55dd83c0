/* A hostile server, against a client and all that reads it. Random bytes seldom pass a checksum,
 * so the input is mostly a script for well-formed packets that make no sense. */

#include "client/bot/view_json.h"
#include "client/bot/view_structs.h"
#include "client/link/net_client.h"
#include "client/scene/scene.h"
#include "common/ai/brain.h"
#include "common/net/protocol.h"
#include "common/net/snapshot_codec.h"
#include "tests/support/fuzz.h"
#include "tests/support/records.h"
#include "tests/support/sim_link.h"
#include "tests/support/snapshot_builder.h"
#include "tests/support/terrains.h"

typedef struct hostile_server {
    bit_reader script;
    rng rng;
    sim_link link;
    transport *net;
    int peer;           /* The client's newest connection. */
    snapshot frames[2]; /* The last that was sent, and the next. */
} hostile_server;

static bytes packed;

static int32_t choose(hostile_server *self, int bits) {
    return (int32_t)bits_read(&self->script, bits);
}

static void stir(hostile_server *self, const schema *table, void *record) {
    records_randomize(table, record, choose(self, 2) * 20, &self->rng);
}

/* Nearly every place that can be sent is off the map, and so would come to little. */
static void maybe_bring_near(hostile_server *self, vec2 *position) {
    if (choose(self, 2) != 3)
        *position = (vec2){position->x % FIXED(8), position->y % FIXED(4)};
}

static int32_t recent_tick(hostile_server *self, int32_t otherwise) {
    int32_t age = choose(self, 4);
    return age == 15 ? otherwise : int_max(self->frames[1].tick - age, 0);
}

static void send_welcome(hostile_server *self) {
    message sent = {MESSAGE_WELCOME,
                    .welcome = {self->frames[0].tick, 1 << choose(self, 3), (int32_t)packed.size,
                                .mode.teams = choose(self, 3), .map_hash = map_pack_hash(packed),
                                .rules = rules_default()}};
    static const char *const extremes[] = {
        "walk_speed=24",       "chase_ratio=2",   "dash_speed=48", "blaster_speed=120",
        "blaster_reload=0.03", "slow_ratio=0.05", "orb_lap=0.2",   "charge_full=0.1"};
    problem why;
    for (int i = 0; i < COUNT_OF(extremes); i++)
        if (choose(self, 1))
            rules_assign(&sent.welcome.rules, extremes[i], &why);
    sent.welcome.lockstep = choose(self, 2) == 3;
    message_send(self->net, self->peer, &sent);
    self->frames[0].entities.count = 0;
    self->frames[0].head = snapshot_blank.head;
}

static void send_map(hostile_server *self) {
    message_send(
        self->net, self->peer,
        &(message){MESSAGE_CHUNK, .progress = {self->frames[0].tick, 0}, packed.data, packed.size});
}

static void put_entries(hostile_server *self, snapshot_builder *builder) {
    for (int i = choose(self, 2); i > 0; i--) {
        entity_state added = {.id = 1 + choose(self, 3), .kind = choose(self, 2)};
        stir(self, &entity_schemas[added.kind], &added);
        maybe_bring_near(self, &added.pose.position);
        snapshot_builder_put_entity(builder, &added);
    }
    for (int i = choose(self, 2); i > 0; i--) {
        volley volley = {.id = 1 + choose(self, 3),
                         .owner = choose(self, 3),
                         .speed = 300,
                         .count = 1,
                         .life = 20};
        stir(self, &volley_schema, &volley);
        maybe_bring_near(self, &volley.origin);
        volley.birth = recent_tick(self, volley.birth);
        snapshot_put_volley(&builder->writer, &volley);
    }
    for (int i = choose(self, 2); i > 0; i--) {
        event event = {.type = choose(self, 4), .volley = choose(self, 3)};
        stir(self, &event_schema, &event);
        event.tick = recent_tick(self, event.tick);
        snapshot_put_event(&builder->writer, &event);
    }
    for (int i = choose(self, 2); i > 0; i--) {
        sent_cell changed = {{choose(self, 3), choose(self, 3)}, choose(self, 3), TILE_KEPT};
        stir(self, &cell_schema, &changed);
        snapshot_put_cell(&builder->writer,
                          &(cell_change){(int16_t)changed.at.x, (int16_t)changed.at.y, changed.kind,
                                         (tile)changed.ground});
    }
}

static void put_blips(hostile_server *self, snapshot_builder *builder) {
    blip_page page = {.pages = 1 << choose(self, 3), .count = choose(self, 2)};
    for (int i = 0; i < page.count; i++) {
        page.items[i].id = 1 + choose(self, 3);
        stir(self, &blip_schema, &page.items[i]);
    }
    coded_page coded;
    blips_code(&page, &coded);
    snapshot_put_blips(&builder->writer, &coded);
}

static void send_snapshot(hostile_server *self) {
    snapshot *last = &self->frames[0], *frame = &self->frames[1];
    int64_t gap = choose(self, 3) == 7 ? (int64_t)1 << choose(self, 5) : TICKS_PER_SNAPSHOT;
    frame->tick = last->tick + gap < TICK_MAX ? (int32_t)(last->tick + gap) : TICK_MAX;
    frame->head = last->head;
    frame->head.own.standing.id = choose(self, 3);
    stir(self, &own_schema, &frame->head.own);
    stir(self, &match_schema, &frame->head.match);
    maybe_bring_near(self, &frame->head.own.pose.position);
    input_ack ack = {recent_tick(self, TICK_MAX), recent_tick(self, 0),
                     SLACK_MAX / 8 * (choose(self, 4) - 8)};
    const snapshot *baseline =
        choose(self, 1) && gap == TICKS_PER_SNAPSHOT ? last : &snapshot_blank;
    delta_kind fates[SNAPSHOT_ENTITIES_MAX];
    for (int i = 0; i < baseline->entities.count; i++)
        fates[i] = (delta_kind)(choose(self, 2) % (DELTA_STALE + 1));
    snapshot_builder builder;
    snapshot_builder_begin(&builder, SNAPSHOT_SIZE_MAX, frame, baseline, fates, ack);
    put_entries(self, &builder);
    put_blips(self, &builder);
    self->net->send(self->net, self->peer, CHANNEL_DATAGRAM, builder.writer.buffer,
                    snapshot_builder_end(&builder));
    snapshot spare = *last;
    *last = *frame;
    *frame = spare;
}

static void send_raw(hostile_server *self, channel channel) {
    uint8_t raw[256];
    size_t size = (size_t)choose(self, 8);
    bits_read_bytes(&self->script, raw, size);
    self->net->send(self->net, self->peer, channel, raw, size);
}

static void disconnect(hostile_server *self) {
    self->net->disconnect(self->net, self->peer,
                          disconnect_code((disconnect_reason)choose(self, 4)));
}

static void accept_connections(hostile_server *self) {
    for (transport_event event; self->net->poll(self->net, self->link.now, &event);) {
        if (event.type == TRANSPORT_CONNECTED) {
            self->peer = event.peer;
            send_welcome(self);
        }
    }
}

static void act(hostile_server *self) {
    switch (choose(self, 5)) {
    case 1: send_welcome(self); break;
    case 2: send_raw(self, CHANNEL_RELIABLE); break;
    case 3: send_raw(self, CHANNEL_DATAGRAM); break;
    case 4:
        message_send(self->net, self->peer, &(message){MESSAGE_PAUSE, .paused = choose(self, 1)});
        break;
    case 5: self->link.now += choose(self, 8) / 16.0; break;
    case 6: self->link.conditions.round_trip = choose(self, 4) / 8.0; break;
    case 7: send_map(self); break;
    case 8: disconnect(self); break;
    default: send_snapshot(self);
    }
}

static void play(net_client *client, scene *scene, brain *brain, rng *rng) {
    net_client_fill_scene(client, scene);
    for (int i = 0; i < scene->entities.count; i++)
        assert(isfinite(point_length(scene->entities.items[i].position)));
    for (int i = 0; i < scene->shots.count; i++)
        assert(isfinite(point_length(scene->shots.items[i].position)));
    const view *view = net_client_view(client);
    for (int i = 0; i < scene->event_count; i++)
        cJSON_Delete(view_json_event(view, &scene->events[i]));
    view_structs converted = {0};
    const net_client_news *news = net_client_get_news(client);
    bot_news heard = {.events = {news->events.items, news->events.count, 0},
                      .chat = {news->chat.items, news->chat.count, 0}};
    view_structs_fill(&converted, view, &heard, 1);
    view_structs_free(&converted);
    cJSON_Delete(view_json_view(view));
    input controls = brain_think(brain, view);
    net_client_steer(client, &controls);
    controls = (input){.goal = {1, 2}};
    records_randomize(&input_schema, &controls, 30, rng);
    net_client_steer(client, &controls);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!packed.data) {
        terrain *terrain = terrain_from_rows("......#.\n.##...#.\n..#...##\n........\n");
        packed = map_pack(&terrain->map);
        terrain_destroy(terrain);
    }
    hostile_server self = {bits_reader(data, size), .rng = {0}};
    self.rng.state = (uint64_t)choose(&self, 16);
    self.net = sim_listen(&self.link);
    sim_connector connector = sim_connector_on(&self.link, 0);
    net_client *client = net_client_create(
        &(net_client_def){&connector.connector, "host", .name = "ada", .reconnects = true}, 0);
    accept_connections(&self);
    net_client_update(client, 0);
    send_map(&self);

    scene scene = {0};
    brain brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    const net_client_status *status = net_client_get_status(client);
    for (; !self.script.failed && status->stage != NET_CLIENT_CLOSED && connector.calls < SIM_PEERS;
         act(&self)) {
        accept_connections(&self);
        net_client_update(client, self.link.now += 1.0 / 30);
        if (status->stage == NET_CLIENT_PLAYING)
            play(client, &scene, &brain, &self.rng);
    }
    scene_free(&scene);
    net_client_destroy(client);
    sim_link_free(&self.link);
    free(self.frames[0].entities.items);
    free(self.frames[1].entities.items);
    return 0;
}
