/* Reads the settings `web`, `web_proxy` and `web_url`. */
#ifndef SERVER_CONFIG_WEB_SETTINGS_H
#define SERVER_CONFIG_WEB_SETTINGS_H

#include "common/net/address.h"

/* Reads "[ADDR:]PORT". */
bool web_address_parse(const char *typed, const char *usual_host, listen_address *address,
                       problem *why);

enum { PROXIES_MAX = 64 };

typedef struct ipv4_network {
    uint32_t address, mask;
} ipv4_network;

typedef struct proxy_list {
    bool given; /* The host has said which proxies there are, even if that is "none". */
    int count;
    ipv4_network networks[PROXIES_MAX];
} proxy_list;

/* Reads a list such as "localhost, 192.168.1.5, 10.0.0.0/8", or "none". */
bool proxy_list_parse(const char *typed, proxy_list *proxies, problem *why);
bool proxy_list_has(const proxy_list *proxies, uint32_t address);

enum { WEB_URL_SIZE = 256 };

typedef struct web_url {
    char authority[WEB_URL_SIZE]; /* The host, and any port. */
    char path[WEB_URL_SIZE];      /* It has no slash at its end, so it may be empty. */
} web_url;

/* Reads an http or https URL. An empty one gives empty parts. */
bool web_url_parse(const char *typed, web_url *url, problem *why);

#endif
