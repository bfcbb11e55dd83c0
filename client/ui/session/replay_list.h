/* The user's own replays, for the menu. */
#ifndef CLIENT_UI_SESSION_REPLAY_LIST_H
#define CLIENT_UI_SESSION_REPLAY_LIST_H

#include "common/os/file.h"

enum { REPLAY_LIST_SIZE = 20 };

typedef struct replay_list {
    struct replay_list_item {
        char name[256];
        char label[96], length[24], help[128];
    } items[REPLAY_LIST_SIZE]; /* The newest is first. */
    int count;
    int first, total; /* `items` starts at the `first` newest of the folder's `total`. */
} replay_list;

file_path replay_list_folder(void);
/* Reads the folder again, from the `first` newest on. */
void replay_list_load(replay_list *self, int first);
file_path replay_list_path(const replay_list *self, int index);

#endif
