#include "client/desktop/desktop_hosting.h"

#include <ctype.h>
#include <qrencode.h>
#include <string.h>

#include "common/base/text.h"
#include "common/program/log.h"
#include "common/upnp/port_mapper.h"

enum { ADDRESS_CHECK_SECONDS = 2 }; /* A host may join a network while the page is open. */

typedef struct desktop_hosting {
    hosting base;
    const child_server *server;
    const net_key *key;
    own_addresses addresses;
    double addresses_due;
    bool asked_router;
} desktop_hosting;

/* It outlives a match, so that leaving one never waits for the router, and so that the last match's
 * ports are closed before the next one's are opened. */
static port_mapper *mapper;

/* Returns the value of the last `--set NAME=VALUE`, or NULL. */
static const char *find_setting(const hosted_def *def, const char *name) {
    const char *value = NULL;
    for (int i = 0; i < def->rules.count; i++) {
        const char *typed = def->rules.items[i], *letter = name;
        while (*letter &&
               (tolower((unsigned char)*typed) == *letter || (*letter == '_' && *typed == '-'))) {
            typed++;
            letter++;
        }
        if (!*letter && *typed == '=')
            value = typed + 1;
    }
    return value;
}

/* The order is the one in which the server takes them. */
static const char *password_of(const hosted_def *def) {
    const char *set = find_setting(def, "password"), *inherited = getenv(PASSWORD_VARIABLE);
    return set ? set : *def->password ? def->password : inherited ? inherited : "";
}

static invitation invitation_at(const desktop_hosting *self, uint32_t host) {
    invitation invitation = {.port = self->server->bound.port, .has_key = true, .key = *self->key};
    text_format(invitation.host, HOST_NAME_SIZE, "%s", address_to_text(host).text);
    text_clean(invitation.password, PASSWORD_SIZE, password_of(self->server->def));
    return invitation;
}

static void add_invite(desktop_hosting *self, own_address address, bool by_udp, bool by_tcp) {
    invitation invitation = invitation_at(self, address.host);
    invite *invite = &self->base.invites[self->base.invite_count++];
    *invite = (struct invite){.reach = address.reach};
    memcpy(invite->interface, address.interface, INTERFACE_NAME_SIZE);
    if (by_udp)
        invite->address = invitation_address(&invitation);
    if (by_tcp && self->server->web_port)
        invite->link = invitation_link(
            &invitation, invitation_page_url(invitation.host, self->server->web_port).text);
}

static void list_invites(desktop_hosting *self, const port_report *report) {
    hosting *base = &self->base;
    invitation unplaced = invitation_at(self, 0);
    const char *public_url = find_setting(self->server->def, "web_url");
    base->has_password = *unplaced.password;
    base->invite_count = 0;
    if (public_url && *public_url && self->server->web_port)
        base->invites[base->invite_count++] =
            (invite){REACH_INTERNET, .link = invitation_link(&unplaced, public_url)};
    for (int i = 0; i < self->addresses.count; i++)
        add_invite(self, self->addresses.items[i], true, true);
    if (port_report_any_open(report))
        add_invite(self, (own_address){report->outer_host, .reach = REACH_INTERNET},
                   port_report_is_open(report, PROTOCOL_UDP),
                   port_report_is_open(report, PROTOCOL_TCP));
}

static router_state router_state_of(const port_report *report) {
    switch (report->stage) {
    case PORTS_CLOSED:
    case PORTS_LEFT_OPEN: return ROUTER_CLOSED;
    case PORTS_OPENING: return ROUTER_OPENING;
    case PORTS_CLOSING: return ROUTER_CLOSING;
    default:
        return port_report_all_open(report)   ? ROUTER_OPEN
               : port_report_any_open(report) ? ROUTER_PARTLY_OPEN
                                              : ROUTER_FAILED;
    }
}

static void refresh(hosting *base, double now) {
    desktop_hosting *self = (desktop_hosting *)base;
    if (now >= self->addresses_due) {
        self->addresses = own_addresses_find(self->server->bound.host);
        self->addresses_due = now + ADDRESS_CHECK_SECONDS;
    }
    base->no_page = self->server->no_page;
    port_report report = {0};
    if (self->asked_router) {
        report = port_mapper_report(mapper);
        base->router = router_state_of(&report);
        base->router_report =
            report.stage == PORTS_CLOSED ? (problem){""} : port_report_explain(&report);
    }
    list_invites(self, &report);
}

static void log_report(void *context, const port_report *report) {
    (void)context;
    log_line(port_report_is_trouble(report) ? LEVEL_WARNING : LEVEL_INFO, "UPnP: %s",
             port_report_explain(report).text);
}

static void ask_router(hosting *base, bool open) {
    desktop_hosting *self = (desktop_hosting *)base;
    const child_server *server = self->server;
    if (!mapper)
        mapper = port_mapper_create(log_report, NULL, &base->router_report);
    self->asked_router = mapper != NULL;
    if (!mapper)
        base->router = ROUTER_FAILED;
    else if (open)
        port_mapper_open(mapper, &(port_request){{server->bound.port, server->web_port},
                                                 .bound = server->bound.host});
    else
        port_mapper_close(mapper);
}

/* A screen is never torn or stained, so the least error correction does, and gives the largest
 * modules. */
static void encode_qr(const char *text, qr_code *code) {
    QRcode *encoded = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    code->width = encoded && encoded->width <= QR_WIDTH_MAX ? encoded->width : 0;
    for (int y = 0; y < code->width; y++)
        for (int x = 0; x < code->width; x++)
            code->dark[y][x] = encoded->data[y * code->width + x] & 1;
    QRcode_free(encoded);
}

hosting *desktop_hosting_start(const child_server *server, const net_key *key) {
    desktop_hosting *self = NEW(desktop_hosting);
    self->base = (hosting){refresh, ask_router, .encode_qr = encode_qr};
    self->server = server;
    self->key = key;
    refresh(&self->base, 0);
    return &self->base;
}

void desktop_hosting_stop(hosting *hosting) {
    if (hosting && ((desktop_hosting *)hosting)->asked_router)
        port_mapper_close(mapper);
    free(hosting);
}

void desktop_hosting_finish(void) {
    port_mapper_destroy(mapper);
    mapper = NULL;
}
