#include "common/net/blips.h"

#include <assert.h>

#define RECORD blip
static const field blip_fields[] = {
    STEPPED(id, 1, ID_MAX, 4),
    FLAG(is_enemy),
    NUMBER(type, 0, ENEMY_TYPE_COUNT - 1),
    STEPPED(team, 0, TEAM_LAST, 4),
    NUMBER(orb, 0, ORB_KIND_COUNT - 1),
    NUMBER(modules, 0, MODULES_ALL),
    NUMBER(x, 0, POSITION_MAX / BLIP_STEP),
    NUMBER(y, 0, POSITION_MAX / BLIP_STEP),
    NUMBER(health, 0, BLIP_HEALTH_FULL),
    ID(intent.target),
    NUMBER(intent.action, 0, ACTION_COUNT - 1),
    FLAG(intent.walking),
    NUMBER(intent.goal.x, 0, MAP_SIZE_MAX - 1),
    NUMBER(intent.goal.y, 0, MAP_SIZE_MAX - 1),
    NUMBER(intent.half_size, 0, 8 * FIXED_ONE),
};
#undef RECORD

const schema blip_schema = SCHEMA(blip_fields);
static const blip blank = {.id = 1};

void blips_code(const blip_page *page, coded_page *coded) {
    bit_writer out = bits_writer(coded->bytes, sizeof coded->bytes);
    bits_write_up_to(&out, page->pages, ENTITY_SLOTS_MAX);
    bits_write_up_to(&out, page->count, PAGE_BLIPS_MAX);
    for (int i = 0; i < page->count; i++)
        schema_write(&out, &blip_schema, &page->items[i], i ? &page->items[i - 1] : &blank);
    assert(!out.overflow);
    coded->bit_count = 8 * (int)sizeof coded->bytes - (int)bits_room(&out);
    bits_finish(&out, coded->bytes);
}

void blips_read(bit_reader *in, blip_page *page) {
    page->pages = bits_read_up_to(in, ENTITY_SLOTS_MAX);
    page->count = bits_read_up_to(in, PAGE_BLIPS_MAX);
    for (int i = 0; i < page->count; i++) {
        page->items[i] = i ? page->items[i - 1] : blank;
        schema_read(in, &blip_schema, &page->items[i]);
    }
}
