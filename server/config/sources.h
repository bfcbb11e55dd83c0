/* Where the settings come from. Each of these overrides the one before: the defaults, the file,
 * ORBYARD_PASSWORD, and the command line. */
#ifndef SERVER_CONFIG_SOURCES_H
#define SERVER_CONFIG_SOURCES_H

#include "common/program/options.h"
#include "server/config/config.h"

typedef struct config_sources {
    const char *file;      /* The settings file, or NULL. */
    text_list assignments; /* Each is "KEY=VALUE". */
} config_sources;

/* A failure leaves nonsense in `config`. */
bool config_load(const config_sources *sources, server_config *config, problem *why);

#endif
