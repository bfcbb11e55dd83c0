/* Names what a new action, orb, enemy or team still lacks on the client. */
#include <string.h>

#include "client/render/world/palette.h"
#include "client/ui/input/bindings.h"
#include "client/ui/ui_text.h"
#include "common/os/file.h"
#include "common/picture/sprite_sheet.h"
#include "tests/support/check.h"

static void require(bool present, const char *name, const char *what) {
    if (!present)
        fail_msg("'%s' needs %s", name, what);
}

static void require_art(const char *sheet, const char *name) {
    file_path file = file_path_of("assets/sprites/%s.ini", sheet);
    bytes text;
    sprite_sheet_data data = {0};
    problem why;
    assert_true(file_read(file_shipped(file.text).text, MEGABYTE, &text, &why));
    assert_true(sprite_sheet_parse(&text, &data, &why));
    require(sprite_sheet_find(&data, name), name, file_path_of("a state in %s", file.text).text);
    sprite_sheet_free(&data);
    free(text.data);
}

static void require_words(const description *words, const char *name) {
    require(words->title && words->text, name, "a description in client/ui/ui_text.c");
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

TEST(every_enemy_has_art) {
    for (int i = 0; i < ENEMY_TYPE_COUNT; i++)
        if (i != ENEMY_BOSS) /* It has a sheet of its own. */
            require_art("enemy", enemy_names[i]);
}

TEST(every_team_has_a_name_a_colour_and_a_shape_of_its_own) {
    for (int32_t viewer = TEAM_NONE; viewer < TEAM_A + TEAMS_MAX; viewer++) {
        scene scene = {.head.own.standing.team = viewer};
        for (int32_t team = TEAM_A; team < TEAM_A + TEAMS_MAX; team++) {
            colour tint = palette_character(&scene, 0, team);
            require(ui_text_team_name(team), team_names[team], "a name in client/ui/ui_text.c");
            require(tint.a > 0, team_names[team], "a colour in client/render/world/palette.c");
            for (int32_t other = TEAM_A; other < team; other++) {
                colour other_tint = palette_character(&scene, 0, other);
                assert_memory_not_equal(&tint, &other_tint, sizeof tint);
                assert_string_not_equal(ui_text_team_name(team), ui_text_team_name(other));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_an_icon_a_key_and_words),
        cmocka_unit_test(every_orb_and_pickup_has_art_colours_and_words),
        cmocka_unit_test(every_enemy_has_art),
        cmocka_unit_test(every_team_has_a_name_a_colour_and_a_shape_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
