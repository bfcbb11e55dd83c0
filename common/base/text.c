#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "common/base/c_locale.h"
#include "common/base/fixed.h"
#include "common/base/memory.h"

enum { NON_JOINER = 0x200c, JOINER = 0x200d }; /* Some scripts are spelt with these. */

int32_t text_next(const char **text) {
    if (**text == '\0')
        return 0;
    int32_t character;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : '?';
}

bool text_is_utf8(const char *text) {
    return utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

/* Most text is of these, for which it is quicker not to ask utf8proc. */
static bool is_printable_ascii(int32_t character) {
    return character > ' ' && character <= '~';
}

static bool is_shown(int32_t character) {
    if (is_printable_ascii(character))
        return true;
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_CF)
        return character == NON_JOINER || character == JOINER;
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
}

static bool is_blank(int32_t character) {
    return !is_printable_ascii(character) &&
           (utf8proc_category(character) == UTF8PROC_CATEGORY_ZS || character == NON_JOINER ||
            character == JOINER);
}

void text_clean(char *clean, size_t capacity, const char *raw) {
    size_t used = 0, trimmed = 0;
    for (int32_t character; (character = text_next(&raw));) {
        if (!is_shown(character) || (is_blank(character) && used == 0))
            continue;
        uint8_t encoded[4];
        size_t size = (size_t)utf8proc_encode_char(character, encoded);
        if (used + size >= capacity)
            break;
        memcpy(clean + used, encoded, size);
        used += size;
        if (!is_blank(character))
            trimmed = used;
    }
    /* The trimmed end is zeroed too, because records that hold text are compared as bytes. */
    memset(clean + trimmed, 0, used - trimmed + 1);
}

char *text_next_item(char **rest) {
    for (char *item; (item = strsep(rest, ","));) {
        item += strspn(item, " \t");
        for (char *end = item + strlen(item); end > item && strchr(" \t", end[-1]);)
            *--end = '\0';
        if (*item)
            return item;
    }
    return NULL;
}

int text_distance(const char *a, const char *b) {
    int row[64], length = (int)strnlen(b, 63);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < 63 && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (a[i] != b[j - 1]);
            diagonal = row[j];
            row[j] = int_min(changed, 1 + int_min(row[j], row[j - 1]));
        }
    }
    return row[length];
}

bool text_to_real(const char *text, double low, double high, double *value, problem *why) {
    USE_C_LOCALE();
    char *end;
    double parsed = strtod(text, &end);
    if (end == text || *end != '\0' || !(parsed >= low && parsed <= high))
        return FAIL(why, "'%.40s' is not a number from %.10g to %.10g (decimals take a point)",
                    text, low, high);
    *value = parsed;
    return true;
}

static bool read_int(const char **text, int low, int high, int *value) {
    char *end;
    long parsed = strtol(*text, &end, 10);
    if (end == *text || parsed < low || parsed > high)
        return false;
    *text = end;
    *value = (int)parsed;
    return true;
}

bool text_to_int(const char *text, int low, int high, int *value, problem *why) {
    const char *rest = text;
    int parsed;
    if (!read_int(&rest, low, high, &parsed) || *rest != '\0')
        return FAIL(why, "'%.40s' is not a whole number from %d to %d", text, low, high);
    *value = parsed;
    return true;
}

bool text_to_pair(const char *text, int low, int high, int *first, int *second, problem *why) {
    const char *rest = text;
    int one, other;
    if (read_int(&rest, low, high, &one)) {
        size_t gap = strspn(rest, " \t,;xX");
        rest += gap;
        if (gap > 0 && read_int(&rest, low, high, &other) && *rest == '\0') {
            *first = one;
            *second = other;
            return true;
        }
    }
    return FAIL(why, "'%.40s' is not two whole numbers from %d to %d", text, low, high);
}

bool text_to_bool(const char *text, bool *value, problem *why) {
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int index;
    if (!TEXT_TO_ROW(text, words, COUNT_OF(words), &index, why))
        return false;
    *value = index % 2;
    return true;
}

static const struct {
    const char *name;
    int64_t seconds;
} time_units[] = {{"second", 1}, {"minute", 60}, {"hour", 3600}, {"day", 86400}, {"week", 604800}};

bool text_to_duration(const char *text, int64_t *seconds) {
    int count;
    if (!read_int(&text, 1, 99999, &count) || !*text)
        return false;
    size_t length = strlen(text);
    length -= length > 1 && (text[length - 1] == 's' || text[length - 1] == 'S');
    for (int i = 0; i < COUNT_OF(time_units); i++) {
        if (strncasecmp(text, time_units[i].name, length) == 0) {
            *seconds = count * time_units[i].seconds;
            return true;
        }
    }
    return false;
}

duration_text text_from_duration(int64_t seconds) {
    int unit = 0;
    while (unit + 1 < COUNT_OF(time_units) && 2 * seconds > 3 * time_units[unit + 1].seconds)
        unit++;
    long long count = (seconds + time_units[unit].seconds - 1) / time_units[unit].seconds;
    duration_text words;
    snprintf(words.text, sizeof words.text, "%lld %s%s", count, time_units[unit].name,
             count == 1 ? "" : "s");
    return words;
}

bool text_to_row(const char *text, const void *table, size_t row_size, int count, int *index,
                 problem *why) {
    char names[512] = "";
    for (int i = 0; i < count; i++) {
        const char *name = *(const char *const *)((const char *)table + (size_t)i * row_size);
        if (strcasecmp(text, name) == 0) {
            *index = i;
            return true;
        }
        text_append(names, sizeof names, "%s%s", i ? ", " : "", name);
    }
    return FAIL(why, "'%.40s' is not one of: %s", text, names);
}
