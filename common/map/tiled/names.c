#include "common/map/tiled/names.h"

#include <ctype.h>
#include <fnmatch.h>

#include "common/base/memory.h"

/* The first that fits decides, so an "item spawn" is a pickup. */
static const struct usage {
    tiled_meaning meaning;
    const char *pattern;
} usages[] = {
    {MEANS_COLLISION,
     "@(collision|collider|collide|collidable|blocked|blocking|solid|impassable)?(s)?(layer)"},
    {MEANS_WALL, "@(wall|obstacle|platform|*block)?(s)?(layer)"},
    {MEANS_PICKUP,
     "@(pickup|spot|item|powerup|bonus|health|ammo|weapon)?(spawn|spot|point)?(s)?(layer)"},
    {MEANS_SPAWN, "@(*spawn?(point)|player|?(player)start?(point|position))?(s)?(layer)"},
    {MEANS_OVERHEAD, "@(over|overhead|above*|roof?(s)|foreground)?(layer)"},
};

tiled_meaning tiled_meaning_of(const char *name) {
    char letters[40];
    int length = 0;
    for (; *name && length < (int)sizeof letters - 1; name++)
        if (isalpha((unsigned char)*name))
            letters[length++] = (char)tolower((unsigned char)*name);
    letters[length] = '\0';
    for (int i = 0; i < COUNT_OF(usages) && length > 0; i++)
        if (fnmatch(usages[i].pattern, letters, FNM_EXTMATCH) == 0)
            return usages[i].meaning;
    return MEANS_NOTHING;
}
