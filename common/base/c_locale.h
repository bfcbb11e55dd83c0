/* A program that loads one of our libraries may have chosen a locale. That changes how decimals are
 * read and written, and which letters are the same but for their case: in Turkish, I is not i. Our
 * own formatting and parsing of numbers switch to the C locale by themselves. A library's entry
 * point must do so if it leads to cJSON or to a comparison that ignores case. */
#ifndef COMMON_BASE_C_LOCALE_H
#define COMMON_BASE_C_LOCALE_H

#include <locale.h>

/* Puts this thread in the C locale until the end of the block. */
#define USE_C_LOCALE()                                                                             \
    __attribute__((cleanup(c_locale_leave), unused)) const locale_t callers_locale =               \
        uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0))

static inline void c_locale_leave(const locale_t *callers) {
    freelocale(uselocale(*callers));
}

#endif
