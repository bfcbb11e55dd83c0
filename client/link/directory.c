#include "client/link/directory.h"

#include <math.h>

#include "common/base/text.h"
#include "common/net/protocol.h"

/* When it is full, a stranger that has fallen silent gives way. */
static listing *add(directory *list, const char *address) {
    int index = list->count < DIRECTORY_SIZE ? list->count++ : -1;
    for (int i = 0; i < list->count && index < 0; i++)
        if (!list->entries[i].named && list->entries[i].state == LISTING_SILENT)
            index = i;
    if (index < 0)
        return NULL;
    listing *entry = &list->entries[index];
    *entry = (listing){0};
    text_clean(entry->address, sizeof entry->address, address);
    return entry;
}

int directory_name(directory *list, const char *address) {
    listing *entry = NULL;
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

static listing *find_place(directory *list, udp_address place) {
    for (listing *each = list->entries; each < list->entries + list->count; each++)
        if (each->place.host == place.host && each->place.port == place.port)
            return each;
    return NULL;
}

static listing *find_instance(directory *list, uint64_t instance) {
    for (listing *each = list->entries; each < list->entries + list->count; each++)
        if (each->state == LISTING_ANSWERING && each->status.instance == instance)
            return each;
    return NULL;
}

/* The entry that a reply to a broadcast describes, or NULL if it is to be ignored. */
static listing *meet_on_lan(directory *list, udp_address from, uint64_t instance) {
    if (from.port < DEFAULT_PORT || from.port >= DEFAULT_PORT + STATUS_LAN_PORTS)
        return NULL;
    listing *entry = find_place(list, from);
    if (!entry && !find_instance(list, instance))
        entry = add(list, udp_describe(from).text);
    if (entry) {
        entry->place = from;
        entry->on_lan = true;
    }
    return entry;
}

void directory_hear(directory *list, udp_address from, const uint8_t *data, size_t size,
                    double now) {
    uint64_t token;
    server_status status;
    if (!status_read_reply(data, size, &token, &status))
        return;
    uint64_t number = token - list->token;
    listing *entry = NULL;
    if (number == 0)
        entry = meet_on_lan(list, from, status.instance);
    else if (number <= (uint64_t)list->count)
        entry = &list->entries[number - 1];
    /* A server that has seen its own token can work out the others'. */
    if (!entry || entry->place.host != from.host || entry->place.port != from.port)
        return;
    double took = fmax(now - list->asked_at, 0);
    entry->round_trip = entry->state == LISTING_ANSWERING ? (entry->round_trip + took) / 2 : took;
    entry->state = LISTING_ANSWERING;
    entry->status = status;
    entry->heard_at = now;
}

void directory_age(directory *list, double now) {
    for (listing *each = list->entries; each < list->entries + list->count; each++)
        if (each->place.port && now > each->heard_at + LISTING_PATIENCE)
            each->state = LISTING_SILENT;
}
