/* Settings in words, for the help, the example file and the console. */
#ifndef SERVER_CONFIG_CONFIG_TEXT_H
#define SERVER_CONFIG_CONFIG_TEXT_H

#include <stdio.h>

#include "server/config/config.h"

typedef struct config_words {
    char text[512];
} config_words;

/* Says what a setting means, and what values it takes. */
config_words config_text_explain(const config_key *row);
/* Gives a setting's value as it would be typed, unless that is a secret. */
config_words config_text_value(const server_config *config, const config_key *row);

/* A settings file with every setting and rule in it, each as a comment. */
void config_text_print_example(FILE *out);

#endif
