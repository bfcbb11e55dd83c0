#include "client/servers/server_list.h"

#include <math.h>

#include "common/base/text.h"
#include "common/net/protocol.h"

/* In a full list, it replaces a silent server that the player did not name. */
static server_entry *add(server_list *list, const char *address) {
    int index = list->count < SERVER_LIST_SIZE ? list->count++ : -1;
    for (int i = 0; i < list->count && index < 0; i++)
        if (!list->entries[i].named && list->entries[i].state == SERVER_ENTRY_SILENT)
            index = i;
    if (index < 0)
        return NULL;
    server_entry *entry = &list->entries[index];
    *entry = (server_entry){0};
    text_clean(entry->address, sizeof entry->address, address);
    return entry;
}

int server_list_add(server_list *list, const char *address) {
    server_entry *entry = NULL;
    for (int i = 0; i < list->count && !entry; i++)
        if (server_address_is_same(list->entries[i].address, address))
            entry = &list->entries[i];
    if (!entry && !(entry = add(list, address)))
        return -1;
    if (server_address_has_key(address) && !server_address_has_key(entry->address))
        text_clean(entry->address, sizeof entry->address, address);
    entry->named = true;
    return (int)(entry - list->entries);
}

static server_entry *find_endpoint(server_list *list, udp_address endpoint) {
    for (server_entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->endpoint.host == endpoint.host && entry->endpoint.port == endpoint.port)
            return entry;
    return NULL;
}

static server_entry *find_instance(server_list *list, uint64_t instance) {
    for (server_entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->state == SERVER_ENTRY_ANSWERING && entry->status.instance == instance)
            return entry;
    return NULL;
}

/* Returns the entry that a reply to a broadcast describes, or NULL if it is to be ignored. */
static server_entry *find_or_add_on_lan(server_list *list, udp_address from, uint64_t instance) {
    if (from.port < DEFAULT_PORT || from.port >= DEFAULT_PORT + STATUS_LAN_PORTS)
        return NULL;
    server_entry *entry = find_endpoint(list, from);
    if (!entry && !find_instance(list, instance))
        entry = add(list, udp_describe(from).text);
    if (entry) {
        entry->endpoint = from;
        entry->on_lan = true;
    }
    return entry;
}

void server_list_receive(server_list *list, udp_address from, const uint8_t *data, size_t size,
                         double now) {
    uint64_t token;
    server_status status;
    if (!status_read_reply(data, size, &token, &status))
        return;
    uint64_t number = token - list->token;
    server_entry *entry = NULL;
    if (number == 0)
        entry = find_or_add_on_lan(list, from, status.instance);
    else if (number <= (uint64_t)list->count)
        entry = &list->entries[number - 1];
    /* The sender is checked too, because a server can work out the others' tokens from its own. */
    if (!entry || entry->endpoint.host != from.host || entry->endpoint.port != from.port)
        return;
    double took = fmax(now - list->asked_at, 0);
    entry->round_trip =
        entry->state == SERVER_ENTRY_ANSWERING ? (entry->round_trip + took) / 2 : took;
    entry->state = SERVER_ENTRY_ANSWERING;
    entry->status = status;
    entry->heard_at = now;
}

void server_list_check_timeouts(server_list *list, double now) {
    for (server_entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->endpoint.port && now > entry->heard_at + SERVER_TIMEOUT_SECONDS)
            entry->state = SERVER_ENTRY_SILENT;
}
