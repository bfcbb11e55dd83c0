/* The settings on disk. */
#ifndef CLIENT_UI_FRONTEND_SETTINGS_FILE_H
#define CLIENT_UI_FRONTEND_SETTINGS_FILE_H

#include "client/ui/frontend/settings.h"
#include "common/os/file.h"

enum { SETTINGS_FORMAT = 1 };

typedef struct settings_file {
    file_path path;  /* It is empty if there is nowhere to keep the file. */
    settings stored; /* These are the settings as they are on disk. */
    bool damaged;    /* Part of it was not understood, so saving sets the original aside. */
    problem warning; /* It describes the first part that was not understood. */
} settings_file;

/* The file is in the user's preference folder. */
file_path settings_file_default_path(void);

/* Takes every good line, and logs each bad one. A missing file gives the defaults. */
void settings_file_load(settings_file *file, const char *location);

/* Saves what differs between `before` and `after`, so that a command-line choice is not kept. */
bool settings_file_save(settings_file *file, const settings *before, const settings *after,
                        problem *why);

#endif
