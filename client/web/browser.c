#include "client/web/browser.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, browser_open_socket, (void), { Module.socket.open(); })
EM_JS(void, browser_send, (const uint8_t *data, size_t size), {
    Module.socket.send(HEAPU8.slice(data, data + size));
})
EM_JS(void, browser_close_socket, (void), { Module.socket.close(); })

EM_JS(bool, browser_fetch, (const char *path), { return Module.files.fetch(UTF8ToString(path)); })
EM_JS(void, browser_pick_replay, (void), { Module.replays.pick(); })
EM_JS(void, browser_save_file, (const char *path), { Module.replays.save(UTF8ToString(path)); })

EM_JS(void, browser_edit_text, (const char *text, const char *hint, bool secret), {
    Module.typing.show(text ? UTF8ToString(text) : null, UTF8ToString(hint), Boolean(secret));
})
EM_JS(void, browser_set_full_screen, (bool wanted), { Module.fullScreen.set(Boolean(wanted)); })
// clang-format on
