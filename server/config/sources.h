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

/* The defaults, with the `mode` and the `rotation` that the sources come to. The scripts that those
 * name decide what else can be set. */
server_config config_with_modes_of(const config_sources *sources);
/* Whether each of those scripts loads. */
bool config_check_scripts(const server_config *config, problem *why);

#endif
