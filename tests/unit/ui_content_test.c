/* Names what a new chassis, cause, action, orb, enemy, team or look still lacks on the client. */
#include <string.h>

#include "client/local/local_modes.h"
#include "client/render/world/palette.h"
#include "client/render/world/pieces.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/input/bindings.h"
#include "client/ui/sound/piece_audio.h"
#include "common/os/file.h"
#include "common/picture/sprite_sheet.h"
#include "tests/support/check.h"

static void require(bool present, const char *name, const char *what) {
    if (!present)
        fail_msg("'%s' needs %s", name, what);
}

static bytes require_file(const file_path *file, const char *name) {
    bytes contents = {0};
    require(file_read(file_shipped(file->text).text, MEGABYTE, &contents, &(problem){0}), name,
            file->text);
    return contents;
}

static void require_art(const char *sheet, const char *name) {
    file_path file = file_path_of("assets/sprites/%s.ini", sheet);
    bytes text = require_file(&file, name);
    sprite_sheet_data data = {0};
    problem why;
    assert_true(sprite_sheet_parse(&text, &data, &why));
    require(sprite_sheet_find(&data, name), name, file_path_of("a state in %s", file.text).text);
    sprite_sheet_free(&data);
    free(text.data);
}

static void require_words(const description *words, const char *name) {
    require(words->title && words->text, name, "a description in client/ui/gui/ui_text.c");
}

TEST(every_chassis_has_a_body_a_gun_an_icon_and_sounds) {
    static const char *const states[] = {
        "right",     "down_right",   "down",       "down_left",       "left",      "up_left",
        "up",        "up_right",     "idle_right", "idle_down_right", "idle_down", "idle_down_left",
        "idle_left", "idle_up_left", "idle_up",    "idle_up_right",   "idle",      "stunned",
        "slowed",    "dead"};
    for (int i = 0; i < CHASSIS_COUNT; i++) {
        const char *name = chassis_names[i];
        for (int pose = 0; pose < COUNT_OF(states); pose++) {
            require_art(name, states[pose]);
            require_art(palette_paint_sheet(i), states[pose]);
        }
        require_art("gun", name);
        require_art("muzzle", name);
        require_art("icon", name);
        const chassis_sfx *own = &sfx_of_chassis[i];
        const sfx_id sounds[] = {own->plain, own->charged, own->step, own->wreck};
        for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
            file_path file = file_path_of("assets/sounds/%s.ogg", sfx_defs[sounds[sound]].file);
            assert_contains(file.text, name);
            free(require_file(&file, name).data);
        }
    }
}

TEST(every_cause_of_death_has_an_icon_and_a_title) {
    for (int i = 0; i < CAUSE_COUNT; i++) {
        require_art("icon", cause_names[i]);
        require(cause_titles[i], cause_names[i], "a title in client/ui/gui/ui_text.c");
    }
    require_art("icon", event_names[EVENT_ASSIST]);
}

/* Training's pictures find them by these names. */
TEST(every_shot_has_art_for_each_side_that_fires_it) {
    for (int i = 0; i < SHOT_KIND_COUNT; i++)
        for (int hostile = 0; hostile <= 1; hostile++)
            if (shot_defs[i].cause == CAUSE_ENEMY)
                require_art("bullet", shot_names[i]);
            else if (i != SHOT_RAPID) /* It is a small blaster shot. */
                require_art(shot_names[i], palette_side(hostile));
}

TEST(every_action_has_an_icon_a_key_and_words) {
    for (int i = 0; i < ACTION_COUNT; i++) {
        const char *name = action_names[i];
        require_art("icon", name);
        require(strcmp(commands[COMMAND_FOLLOW + i].name, name) == 0, name,
                "a command, after those of the other actions, in client/ui/input/bindings.c");
        require_words(&action_descriptions[i], name);
    }
}

TEST(every_orb_and_pickup_has_art_colours_and_words) {
    for (int i = ORB_NONE + 1; i < ORB_KIND_COUNT; i++)
        require_art("orb", pickup_names[i]);
    for (int i = 0; i < PICKUP_TYPE_COUNT; i++) {
        const char *name = pickup_names[i];
        require_art("pickup", name);
        require(palette_pickup(i).a > 0, name, "a colour in client/render/world/palette.c");
        require_words(&pickup_descriptions[i], name);
    }
}

TEST(every_enemy_and_module_has_art) {
    static const char *const parts[] = {"ring", "hull_1", "hull_2", "hull_3"};
    for (int i = 0; i < ENEMY_BOSS; i++)
        require_art("enemy", enemy_names[i]);
    for (int i = ENEMY_BOSS; i < ENEMY_TYPE_COUNT; i++)
        for (int part = 0; part < COUNT_OF(parts); part++)
            require_art(enemy_names[i], parts[part]);
    for (int i = 0; i < MODULE_COUNT; i++)
        require_art("module", module_names[i]);
}

TEST(every_shipped_mode_has_an_emblem) {
    require_art("emblem", "other");
    for (int i = 0; i < local_mode_count(); i++)
        require_art("emblem", local_mode_names()[i]);
}

TEST(every_team_has_a_name_a_colour_and_a_shape_of_its_own) {
    static const mode_info untitled;
    for (int32_t viewer = TEAM_NONE; viewer < TEAM_A + TEAMS_MAX; viewer++) {
        scene scene = {.head.own.standing.team = viewer};
        for (int32_t team = TEAM_A; team < TEAM_A + TEAMS_MAX; team++) {
            colour tint = palette_character(&scene, 0, team);
            require(mode_team_title(&untitled, team), team_names[team],
                    "a name in common/game/mode_info.h");
            require(tint.a > 0, team_names[team], "a colour in client/render/world/palette.c");
            for (int32_t other = TEAM_A; other < team; other++) {
                colour other_tint = palette_character(&scene, 0, other);
                assert_memory_not_equal(&tint, &other_tint, sizeof tint);
                assert_string_not_equal(mode_team_title(&untitled, team),
                                        mode_team_title(&untitled, other));
                assert_string_not_equal(palette_team_shape(team), palette_team_shape(other));
            }
        }
    }
    for (int32_t team = TEAM_NONE; team < TEAM_COUNT; team++) {
        require_art("marker", palette_team_shape(team));
        if (is_player_team(team))
            require_art("footing", palette_team_shape(team));
    }
}

static void require_notice(piece_look look) {
    for (int is_bad = 0; is_bad <= 1; is_bad++) {
        sfx_id sfx = piece_audio_notice_sfx(look, is_bad);
        require(sfx != SFX_COUNT, piece_look_names[look],
                "a sound in client/ui/sound/piece_audio.c");
        for (piece_look other = 0; other < look; other++)
            assert_int_not_equal(sfx, piece_audio_notice_sfx(other, is_bad));
    }
}

TEST(every_look_of_piece_has_its_art_its_format_or_its_sound) {
    for (piece_look look = 0; look < PIECE_LOOK_COUNT; look++) {
        const char *name = piece_look_names[look];
        require(look_families[look] != FAMILY_NONE, name,
                "a family in client/scene/scene_pieces.c");
        if (look_families[look] == FAMILY_WORLD) {
            require(pieces_can_draw(look), name, "a row in client/render/world/pieces.c");
            require_art("icon", name);
        } else if (look_families[look] == FAMILY_NOTICE) {
            require_notice(look);
        } else if (look != PIECE_LOOK_NUMBER) {
            require(strcmp(ui_text_counter(look, 75).text, "75") != 0, name,
                    "a format in client/ui/gui/ui_text.c");
        }
    }
}

TEST(no_other_squad_has_the_colour_of_ones_own) {
    scene scene = {.head.own.standing.team = SQUAD_FIRST};
    colour own = palette_character(&scene, 0, SQUAD_FIRST);
    for (int32_t team = SQUAD_FIRST + 1; team <= TEAM_LAST; team++) {
        colour other = palette_character(&scene, 0, team);
        assert_true(fabsf(own.r - other.r) + fabsf(own.g - other.g) + fabsf(own.b - other.b) >
                    0.6F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_chassis_has_a_body_a_gun_an_icon_and_sounds),
        cmocka_unit_test(every_cause_of_death_has_an_icon_and_a_title),
        cmocka_unit_test(every_shot_has_art_for_each_side_that_fires_it),
        cmocka_unit_test(every_action_has_an_icon_a_key_and_words),
        cmocka_unit_test(every_orb_and_pickup_has_art_colours_and_words),
        cmocka_unit_test(every_enemy_and_module_has_art),
        cmocka_unit_test(every_look_of_piece_has_its_art_its_format_or_its_sound),
        cmocka_unit_test(no_other_squad_has_the_colour_of_ones_own),
        cmocka_unit_test(every_shipped_mode_has_an_emblem),
        cmocka_unit_test(every_team_has_a_name_a_colour_and_a_shape_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
