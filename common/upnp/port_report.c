#include "common/upnp/port_report.h"

#include "common/net/address.h"
#include "common/net/own_addresses.h"

#define TUNNEL "a tunnel (docs/web-hosting.md)"
#define SAY(said, ...) text_append((said)->text, sizeof(said)->text, __VA_ARGS__)

typedef struct ports_text {
    char text[40];
} ports_text;

bool port_report_is_open(const port_report *report, ip_protocol protocol) {
    mapping_state state = report->mappings[protocol].state;
    return report->stage == PORTS_ANSWERED && (state == MAPPING_OPEN || state == MAPPING_WAS_OPEN);
}

bool port_report_any_open(const port_report *report) {
    return port_report_is_open(report, PROTOCOL_UDP) || port_report_is_open(report, PROTOCOL_TCP);
}

bool port_report_all_open(const port_report *report) {
    return port_report_is_open(report, PROTOCOL_UDP) &&
           (!report->ports[PROTOCOL_TCP] || port_report_is_open(report, PROTOCOL_TCP));
}

bool port_report_is_trouble(const port_report *report) {
    return report->stage != PORTS_CLOSED && report->stage != PORTS_OPENING &&
           report->stage != PORTS_CLOSING && !port_report_all_open(report);
}

/* Names the wanted ports that are open, or those that are not. */
static ports_text name_ports(const port_report *report, bool open) {
    ports_text named = {""};
    for (ip_protocol each = 0; each < PROTOCOL_COUNT; each++)
        if (report->ports[each] && port_report_is_open(report, each) == open)
            SAY(&named, "%s%s port %d", *named.text ? " and " : "", protocol_names[each],
                report->ports[each]);
    return named;
}

static void advise(const port_report *report, const char *first, problem *said) {
    SAY(said, " %s %s to %s by hand, or use " TUNNEL ".", first, name_ports(report, false).text,
        address_to_text(report->own_host).text);
}

static void explain_outer_host(const port_report *report, problem *said) {
    ipv4_text outer = address_to_text(report->outer_host);
    if (address_is_carrier_grade(report->outer_host)) {
        SAY(said,
            "Your provider shares one public address among its customers (carrier-grade NAT: the "
            "router has %s), so no port can be opened. Ask it for a public address, or use " TUNNEL
            ".",
            outer.text);
        return;
    }
    if (report->outer_host)
        SAY(said, "The router's outer address, %s, is private, so it is", outer.text);
    else
        SAY(said, "The router has no public address, so it is offline or");
    SAY(said, " behind another router.");
    advise(report, "Through both, forward", said);
}

/* Tells of the first port that failed, and of both if they failed alike. */
static void explain_failure(const port_report *report, problem *said) {
    ip_protocol first = port_report_is_open(report, PROTOCOL_UDP) ? PROTOCOL_TCP : PROTOCOL_UDP;
    mapping failed = report->mappings[first];
    switch (failed.state) {
    case MAPPING_TAKEN:
        SAY(said,
            "The router already forwards %s port %d elsewhere, and that was left alone. Host on "
            "another port.",
            protocol_names[first], report->ports[first]);
        return;
    case MAPPING_REFUSED:
        SAY(said, "The router refused (UPnP error %d).", failed.error);
        advise(report, "Allow UPnP in its settings, forward", said);
        return;
    case MAPPING_NO_LEASES:
        SAY(said, "The router opens ports only for ever, which a crash would leave open.");
        break;
    default: SAY(said, "The router stopped answering."); break;
    }
    advise(report, "Try again, forward", said);
}

static void explain_answer(const port_report *report, problem *said) {
    if (port_report_any_open(report))
        SAY(said, "The router forwards %s from %s", name_ports(report, true).text,
            address_to_text(report->outer_host).text);
    if (port_report_all_open(report)) {
        bool stays = report->mappings[PROTOCOL_UDP].state == MAPPING_WAS_OPEN ||
                     report->mappings[PROTOCOL_TCP].state == MAPPING_WAS_OPEN;
        SAY(said, "%s If nobody gets in, check this computer's firewall.",
            stays ? ". What it forwarded before will stay open." : " while you host.");
        return;
    }
    if (port_report_any_open(report))
        SAY(said, ", so only %s can join from outside. ",
            port_report_is_open(report, PROTOCOL_UDP) ? "the installed game" : "browsers");
    explain_failure(report, said);
}

problem port_report_explain(const port_report *report) {
    problem said = {""};
    switch (report->stage) {
    case PORTS_CLOSED: SAY(&said, "No port is kept open any more."); break;
    case PORTS_OPENING:
        SAY(&said, "Asking the router for %s.", name_ports(report, false).text);
        break;
    case PORTS_CLOSING: SAY(&said, "Asking the router to close the ports."); break;
    case PORTS_LEFT_OPEN:
        SAY(&said, "The router did not answer. Any port that it opened closes within %d minutes.",
            LEASE_SECONDS / 60);
        break;
    case PORTS_NO_NETWORK:
        SAY(&said, "The server is on no network, so there is no router to ask. Connect this "
                   "computer, and do not bind the server to loopback.");
        break;
    case PORTS_NO_GATEWAY:
        SAY(&said, "No router answered.");
        advise(report, "Switch on UPnP in its settings, forward", &said);
        break;
    case PORTS_NOT_PUBLIC: explain_outer_host(report, &said); break;
    case PORTS_ANSWERED: explain_answer(report, &said); break;
    }
    return said;
}
