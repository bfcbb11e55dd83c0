/* The user's own replays, for the menu. */
#ifndef CLIENT_UI_REPLAY_SHELF_H
#define CLIENT_UI_REPLAY_SHELF_H

#include "common/os/file.h"

enum { SHELF_SIZE = 20 };

typedef struct shelf {
    struct shelved_replay {
        char name[256];
        char label[96], length[24], help[128];
    } items[SHELF_SIZE]; /* The newest first. */
    int count;
    int first, total; /* Which of them all these are. */
} shelf;

file_path shelf_folder(void);
/* Reads the folder again, from the `first` newest on. */
void shelf_load(shelf *self, int first);
file_path shelf_path(const shelf *self, int index);

#endif
