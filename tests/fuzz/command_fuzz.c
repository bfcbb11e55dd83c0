/* Whatever an --exec program writes, it gives an input that can be sent or changes nothing. */

#include "client/bot/command.h"
#include "client/bot/view_json.h"
#include "tests/support/fuzz.h"
#include "tests/support/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const tilemap map = {.width = 40, .height = 30};
    static const input before = {{1, 2}, .buttons = BUTTON_FIRE};
    bytes line = scratch_contents(data, size);
    bot_orders orders = {.controls = before};
    problem why;
    bool recognised = command_recognise((const char *)line.data, size);
    if (command_apply(&orders, (const char *)line.data, size, &map, &why)) {
        assert(recognised);
        assert(records_in_range(&input_schema, &orders.controls));
    } else {
        assert(memcmp(&orders.controls, &before, sizeof before) == 0 && !orders.aiming);
        cJSON_Delete(view_json_error(&why));
    }
    free(line.data);
    return 0;
}
