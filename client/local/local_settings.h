/* The settings of the matches that the game starts by itself, on a local server. */
#ifndef CLIENT_LOCAL_LOCAL_SETTINGS_H
#define CLIENT_LOCAL_LOCAL_SETTINGS_H

/* Each ends with NULL. newcomer_bench measures how often the second is won. */
extern const char *const local_tutorial[];
extern const char *const local_first_match[];
extern const char *const local_title_match[];

#endif
