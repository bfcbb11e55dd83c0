/* This computer's network interfaces, as the kernel lists them. Nothing is sent to learn them. */
#ifndef COMMON_OS_INTERFACES_H
#define COMMON_OS_INTERFACES_H

#include <stdbool.h>

#include "common/base/memory.h"

enum { INTERFACE_NAME_SIZE = 16 };

typedef struct network_interface {
    char name[INTERFACE_NAME_SIZE];
    uint32_t host, mask; /* Their bytes are in network order. */
    bool is_point_to_point;
    bool has_default_route;
} network_interface;
typedef LIST(network_interface) interface_list;

/* Lists each IPv4 address of each interface that is connected, except loopback. The caller frees
 * `items`. */
interface_list interfaces_list(void);

#endif
