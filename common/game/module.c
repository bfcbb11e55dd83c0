#include "common/game/module.h"

_Static_assert(MODULE_COUNT <= 30, "a set of modules is sent and stored as one number");

#define DEF(number, name, family, title, line) {MODULE_FAMILY_##family, title, line},
#define NAME(number, name, ...) #name,
const module_def module_defs[MODULE_COUNT] = {MODULES(DEF)};
const char *const module_names[MODULE_COUNT] = {MODULES(NAME)};

int module_set_count(module_set set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

bool module_offer_has(const module_offer *offer, int32_t module) {
    for (int i = 0; i < module_offer_count(offer); i++)
        if (offer->cards[i] == module + 1)
            return true;
    return false;
}

module_id module_offer_default(const module_offer *offer) {
    for (int i = 0; i < module_offer_count(offer); i++)
        if (module_defs[module_offer_at(offer, i)].family < MODULE_FAMILY_STANCE)
            return module_offer_at(offer, i);
    return module_offer_at(offer, 0);
}
