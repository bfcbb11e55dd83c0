/* The settings of the local server for a new player's first two sessions. */
#ifndef CLIENT_LOCAL_LOCAL_SETTINGS_H
#define CLIENT_LOCAL_LOCAL_SETTINGS_H

/* Each ends with NULL. newcomer_bench measures how often the second is won. */
extern const char *const local_tutorial[];
extern const char *const local_first_match[];

#endif
