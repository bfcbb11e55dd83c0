/* What the game asks of the page round it. Each is one call to client/web/page. */
#ifndef CLIENT_WEB_BROWSER_H
#define CLIENT_WEB_BROWSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* There is one socket at a time, to the server that the page came from. */
void browser_open_socket(void);
void browser_send(const uint8_t *data, size_t size);
void browser_close_socket(void);

/* Starts to download a shipped file, and returns whether it has arrived. */
bool browser_fetch(const char *path);
void browser_pick_replay(void);
void browser_save_file(const char *path);

/* Gives the page's own text field this text and the focus. NULL takes the field away. */
void browser_edit_text(const char *text, const char *hint, bool secret);
void browser_set_full_screen(bool wanted);

#endif
