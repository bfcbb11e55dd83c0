#include "server/daemon/inviter.h"

#include "common/net/invitation.h"
#include "common/net/own_addresses.h"
#include "common/program/log.h"
#include "common/upnp/port_mapper.h"

/* Only `mapper` changes after the start, so the mapper's thread may read the rest. */
struct inviter {
    inviter_def def;
    bool has_public_url;
    port_mapper *mapper;
};

static invitation invitation_at(const inviter *inviter, uint32_t host) {
    invitation invitation = {
        .port = inviter->def.game.port, .has_key = true, .key = inviter->def.key};
    text_format(invitation.host, HOST_NAME_SIZE, "%s", address_to_text(host).text);
    return invitation;
}

static void log_link(const inviter *inviter, const char *audience, uint32_t host) {
    invitation invitation = invitation_at(inviter, host);
    link_text page_url = invitation_page_url(invitation.host, inviter->def.web.port);
    log_info("invite %s with %s", audience, invitation_link(&invitation, page_url.text).text);
}

static void log_links(const inviter *inviter, const server_config *config) {
    static const char *const audiences[] = {[REACH_THIS_COMPUTER] = "players on this computer",
                                            [REACH_LAN] = "players on the same network",
                                            [REACH_VPN] = "players on the same VPN",
                                            [REACH_INTERNET] = "anyone"};
    if (*config->web_url) {
        invitation invitation = invitation_at(inviter, 0);
        log_info("invite anyone with %s", invitation_link(&invitation, config->web_url).text);
        return;
    }
    own_addresses addresses = own_addresses_find(inviter->def.web.host);
    for (int i = 0; i < addresses.count; i++)
        log_link(inviter, audiences[addresses.items[i].reach], addresses.items[i].host);
}

static void log_report(void *context, const port_report *report) {
    const inviter *inviter = context;
    invitation invitation = invitation_at(inviter, report->outer_host);
    log_line(port_report_is_trouble(report) ? LEVEL_WARNING : LEVEL_INFO, "UPnP: %s",
             port_report_explain(report).text);
    if (port_report_is_open(report, PROTOCOL_TCP) && !inviter->has_public_url)
        log_link(inviter, "anyone", report->outer_host);
    else if (port_report_is_open(report, PROTOCOL_UDP))
        log_info("invite anyone who has the game with %s", invitation_address(&invitation).text);
}

static void open_ports(inviter *inviter) {
    const inviter_def *def = &inviter->def;
    problem why;
    inviter->mapper = port_mapper_create(log_report, inviter, &why);
    if (!inviter->mapper) {
        log_warning("%s", why.text);
        return;
    }
    /* A page on loopback is for a proxy, and the router could not reach it. */
    int web_port = address_is_loopback(def->web.host) ? 0 : def->web.port;
    port_mapper_open(
        inviter->mapper,
        &(port_request){{def->game.port, web_port}, .bound = def->game.host, .keeps_trying = true});
}

inviter *inviter_open(const server_config *config, const inviter_def *def) {
    inviter *inviter = NEW(struct inviter);
    *inviter = (struct inviter){*def, .has_public_url = *config->web_url};
    if (def->web.port)
        log_links(inviter, config);
    if (config->upnp)
        open_ports(inviter);
    return inviter;
}

void inviter_close(inviter *inviter) {
    port_mapper_destroy(inviter->mapper);
    free(inviter);
}
