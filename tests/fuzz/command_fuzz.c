/* Whatever an --exec program writes, it gives an input that can be sent or changes nothing. */

#include "client/bot/command_json.h"
#include "client/bot/view_json.h"
#include "tests/support/fuzz.h"
#include "tests/support/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const tilemap map = {.width = 40, .height = 30};
    static const input before = {{1, 2}, .buttons = BUTTON_FIRE};
    bytes line = scratch_contents(data, size);
    bot_input result = {.controls = before};
    problem why;
    bool recognised = command_json_recognise((const char *)line.data, size);
    if (command_json_apply(&result, (const char *)line.data, size, &map, &why)) {
        assert(recognised);
        assert(records_in_range(&input_schema, &result.controls));
    } else {
        assert(memcmp(&result.controls, &before, sizeof before) == 0 && !result.aiming);
        cJSON_Delete(view_json_error(&why));
    }
    free(line.data);
    return 0;
}
