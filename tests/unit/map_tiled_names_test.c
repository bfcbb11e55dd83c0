/* What the names that mappers give are taken to mean. */
#include <string.h>

#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/formats/tiled/name_meaning.h"
#include "common/os/file.h"
#include "tests/support/check.h"

/* `names` has a bar between each and the next. */
static void assert_all_mean(tiled_meaning wanted, const char *names) {
    file_path copy = file_path_of("%s", names);
    char wrong[1000] = "";
    for (char *rest = copy.text, *name; (name = strsep(&rest, "|"));)
        if (tiled_meaning_of_layer(name) != wanted)
            text_append(wrong, sizeof wrong, "%s=%d ", name, tiled_meaning_of_layer(name));
    assert_string_equal(wrong, "");
}

TEST(a_word_for_collision_counts_wherever_it_stands) {
    assert_all_mean(MEANS_COLLISION,
                    "Collisions|LEVEL_COLLISION_LAYER|collisionlayer|mapColliders2|Collision Boxes|"
                    "ObjectsOnCollide|treecollisions|collisionNoJump|player collision|solidlayer|"
                    "Blocked|non-walkable|Unwalkable|not passable|decor_collision|Colisões|"
                    "capa_colisión|Kollisionsebene|kolizje|Коллизии|碰撞层|当たり判定|충돌");
    assert_all_mean(MEANS_SOLID, "fence_blocking|SolidGround|impassable water|treesblocking");
}

TEST(a_wall_counts_where_it_is_the_thing_named) {
    assert_all_mean(
        MEANS_WALL,
        "Wall|walls 2|StoneWall|walls_stone|wall_north|WallTiles|Walls and trees|"
        "castlewalls|FloorBlocks|roadblock|door_block|Invisible Barriers|Obstacles|Platforms|"
        "boundary|murs|Paredes|obstáculos|Wände|Wand|Hindernisse|Ściany|Стены|石墙");
    assert_int_equal(tiled_meaning_of("magic wand"), MEANS_NOTHING);
}

TEST(a_denial_opens) {
    assert_all_mean(MEANS_OPEN,
                    "no_collision|NoCollide|nocollisionobjects|moss_nonblocking|mossnonblocking|"
                    "non-solid|unblocked|collision off|collisionless|no player collision|"
                    "sans collision|sin colisiones|ohne Kollision|无碰撞");
}

TEST(a_name_that_only_holds_such_a_word_means_nothing) {
    assert_all_mean(
        MEANS_NOTHING,
        "|wallpaper|swallow|wallet|Wall shadows|walldeco|no walls|unblock|blockbuster|"
        "consolidated|solidarity|mural|murder|sol|Camada de Blocos 1|Calque de Tuiles|"
        "Tile Layer 1|Walkable|walkway|restart|despawn|Below Player|start menu|spotlight|"
        "hiding spot|no spawn|spawn trigger|cover|casino|壁紙");
}

TEST(a_name_that_could_mean_either_is_unclear) {
    assert_all_mean(MEANS_UNCLEAR, "enemy_collision|CameraCollider|solid background|bg_walls|"
                                   "wall torches|Borders|bounds|Platform Locations|behindwalls");
}

TEST(places_and_roofs_are_known) {
    assert_all_mean(MEANS_SPAWN, "spawn|Player Spawn Points|red_spawn|spawn_from_house|respawn|"
                                 "alphaspawnpoint|Starting Point|playerstart|P1 spawn|Player 2|"
                                 "PlayerSpawner|jugador|Startpunkt|出生点");
    assert_all_mean(MEANS_OTHER_SPAWN, "Enemy Spawn Layer|NPCSpawn|mobspawns|spawners");
    assert_all_mean(MEANS_PICKUP, "pickups|Power-Ups|item spawn|health_pack|speed pickup|spot|"
                                  "weaponspot");
    assert_all_mean(MEANS_OVERHEAD, "over|Over Head|roofs|Foreground 2|Above Player|abovetrees");
}

TEST(case_digits_and_punctuation_change_no_meaning) {
    const char *words[] = {"no",    "collision", "walls", "wall", "shadow", "spawn",
                           "enemy", "stone",     "layer", "item", "solid",  "player"};
    const char *gaps[] = {"_", "-", " 12 ", ".", "3", ""};
    rng rng = {1};
    for (int round = 0; round < 2000; round++) {
        char plain[80] = "", styled[80] = "";
        const char *gap = gaps[rng_below(&rng, COUNT_OF(gaps))];
        for (int count = rng_range(&rng, 1, 4); count > 0; count--) {
            const char *word = words[rng_below(&rng, COUNT_OF(words))];
            text_append(plain, sizeof plain, "%s ", word);
            text_append(styled, sizeof styled, "%c%s%s", word[0] - 'a' + 'A', word + 1, gap);
        }
        assert_int_equal(tiled_meaning_of(styled), tiled_meaning_of(plain));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_for_collision_counts_wherever_it_stands),
        cmocka_unit_test(a_wall_counts_where_it_is_the_thing_named),
        cmocka_unit_test(a_denial_opens),
        cmocka_unit_test(a_name_that_only_holds_such_a_word_means_nothing),
        cmocka_unit_test(a_name_that_could_mean_either_is_unclear),
        cmocka_unit_test(places_and_roofs_are_known),
        cmocka_unit_test(case_digits_and_punctuation_change_no_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
