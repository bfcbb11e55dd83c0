#include "common/game/callout.h"

const char *const callout_names[CALLOUT_KIND_COUNT] = {CALLOUTS(CONTENT_NAME)};
