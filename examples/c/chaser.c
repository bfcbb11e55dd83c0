/* Hunts the nearest opponent, and reports its kills.
 *
 *     cc chaser.c $(pkg-config --cflags --libs orbyard-bot) -lm -o chaser
 *     ./chaser localhost */
#include <math.h>
#include <orbyard/bot.h>
#include <stdio.h>
#include <string.h>

static const orbyard_thing *nearest_foe(orbyard_bot *bot, const orbyard_thing *me) {
    const orbyard_thing *nearest = NULL, *other;
    double least = INFINITY;
    for (int i = 0; (other = orbyard_bot_character(bot, i)); i++) {
        double distance = hypot(other->x - me->x, other->y - me->y);
        if (other->hostile && !(other->flags & ORBYARD_DEAD) && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

static void play(orbyard_bot *bot, const orbyard_view *view) {
    const orbyard_thing *prey = nearest_foe(bot, view->self);
    if (prey) {
        orbyard_bot_goto(bot, prey->x, prey->y);
        orbyard_bot_aim(bot, prey->x, prey->y);
    }
    orbyard_bot_fire(bot, prey && view->tick % 12 < 6);
    orbyard_bot_send(bot);

    const orbyard_event *event;
    for (int i = 0; (event = orbyard_bot_event(bot, i)); i++)
        if (strcmp(event->type, "kill") == 0 && event->actor == view->self->id)
            fprintf(stderr, "got %s\n", orbyard_bot_name(bot, event->subject));
}

int main(int argc, char **argv) {
    orbyard_bot *bot = orbyard_bot_connect(argc > 1 ? argv[1] : "localhost", "Chaser");
    orbyard_bot_state state;
    while ((state = orbyard_bot_poll(bot, -1)) != ORBYARD_BOT_CLOSED)
        if (state == ORBYARD_BOT_VIEW)
            play(bot, orbyard_bot_view(bot));
    fprintf(stderr, "%s\n", orbyard_bot_error(bot));
    orbyard_bot_close(bot);
    return 1;
}
