/* The best score in the waves on each map, kept as {"format": 1, "waves": {"TITLE": SCORE}}. A file
 * that cannot be read gets a warning, and is left as it is. */
#ifndef SERVER_HOST_HIGH_SCORES_H
#define SERVER_HOST_HIGH_SCORES_H

#include <stdint.h>

int32_t high_scores_load(const char *file, const char *title);
/* Only if it beats the one in the file. */
void high_scores_save(const char *file, const char *title, int32_t score);

#endif
