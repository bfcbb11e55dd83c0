/* What came of asking the router to open a server's ports, and how to tell the host. */
#ifndef COMMON_UPNP_PORT_REPORT_H
#define COMMON_UPNP_PORT_REPORT_H

#include "common/base/problem.h"
#include "common/upnp/gateway.h"

typedef enum port_stage {
    PORTS_CLOSED,
    PORTS_OPENING,
    PORTS_NO_NETWORK,
    PORTS_NO_GATEWAY,
    PORTS_NOT_PUBLIC, /* Nothing was opened, because nobody outside could reach the gateway. */
    PORTS_ANSWERED,   /* The mappings say what the gateway did. */
    PORTS_CLOSING,
    PORTS_LEFT_OPEN /* The gateway did not close them, so they lapse with their lease. */
} port_stage;

typedef struct port_report {
    port_stage stage;
    int ports[PROTOCOL_COUNT]; /* A port that is not wanted is 0. */
    mapping mappings[PROTOCOL_COUNT];
    uint32_t own_host, outer_host;
} port_report;

bool port_report_is_open(const port_report *report, ip_protocol protocol);
bool port_report_any_open(const port_report *report);
bool port_report_all_open(const port_report *report);
/* Whether the host has something to put right. */
bool port_report_is_trouble(const port_report *report);
/* Says in whole sentences what worked, and what to do about the rest. */
problem port_report_explain(const port_report *report);

#endif
