#include "common/game/report.h"

#define STAT_NAME(number, name, ...) #name,
const char *const stat_names[STAT_COUNT] = {STATS(STAT_NAME)};

const report_row *report_find(const round_report *report, entity_id id) {
    for (int i = 0; id && i < report->count; i++)
        if (report->rows[i].standing.id == id)
            return &report->rows[i];
    return NULL;
}
