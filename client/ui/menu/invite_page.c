#include "client/ui/menu/invite_page.h"

#include <SDL.h>

void invite_page_follow(invite_page *page, hosting *hosting, double now) {
    if (page->hosting != hosting)
        *page = (invite_page){hosting, .began_at = now};
}

static void label_invites(invite_page *page) {
    static const char *const names[] = {[REACH_THIS_COMPUTER] = "Only me",
                                        [REACH_LAN] = "LAN",
                                        [REACH_VPN] = "VPN",
                                        [REACH_INTERNET] = "Internet"};
    int seen[COUNT_OF(names)] = {0};
    for (int i = 0; i < page->hosting->invite_count; i++) {
        reach reach = page->hosting->invites[i].reach;
        text_format(page->labels[i], sizeof page->labels[i], "%s", names[reach]);
        if (++seen[reach] > 1)
            text_append(page->labels[i], sizeof page->labels[i], " %d", seen[reach]);
        page->choices[i] = page->labels[i];
    }
}

static bool is_open(router_state router) {
    return router == ROUTER_OPEN || router == ROUTER_PARTLY_OPEN;
}

void invite_page_update(invite_page *page, double now) {
    hosting *hosting = page->hosting;
    hosting->refresh(hosting, now);
    if (is_open(hosting->router) && !is_open(page->router))
        page->chosen = hosting->invite_count - 1;
    if (page->chosen >= hosting->invite_count)
        page->chosen = 0;
    page->router = hosting->router;
    page->was_opened = true;
    label_invites(page);

    const invite *invite = invite_page_shown(page);
    page->has_link = *invite->link.text != '\0';
    page->has_address = *invite->address.text != '\0';
    if (page->has_link && strcmp(page->encoded.text, invite->link.text) != 0) {
        page->encoded = invite->link;
        hosting->encode_qr(page->encoded.text, &page->code);
    }
}

static const link_text *text_of(const invite_page *page, invite_part part) {
    const invite *invite = invite_page_shown(page);
    return part == INVITE_LINK ? &invite->link : &invite->address;
}

bool invite_page_copy(invite_page *page, invite_part part, problem *why) {
    const link_text *text = text_of(page, part);
    if (!*text->text)
        return FAIL(why, part == INVITE_LINK
                             ? "Browsers cannot join this way, so copy the address."
                             : "Only browsers can join this way, so copy the link.");
    if (SDL_SetClipboardText(text->text) != 0)
        return FAIL(why, "The clipboard cannot be used: %s", SDL_GetError());
    page->copied = *text;
    return true;
}

bool invite_page_has_copied(const invite_page *page, invite_part part) {
    return *page->copied.text && strcmp(page->copied.text, text_of(page, part)->text) == 0;
}

bool invite_page_would_close(const invite_page *page) {
    return is_open(page->router) || page->router == ROUTER_OPENING;
}
