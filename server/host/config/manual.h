/* Settings in words, for the help, the example file and the console. */
#ifndef SERVER_HOST_CONFIG_MANUAL_H
#define SERVER_HOST_CONFIG_MANUAL_H

#include <stdio.h>

#include "server/host/config/config.h"

typedef struct config_words {
    char text[256];
} config_words;

/* Its meaning, and what it may be. */
config_words manual_explain(const config_key *row);
/* Its value, as it would be typed, unless that is a secret. */
config_words manual_value(const server_config *all, const config_key *row);

/* A settings file with every setting and rule in it, each as a comment. */
void manual_print_example(FILE *out);

#endif
