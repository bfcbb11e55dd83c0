#include "common/os/date.h"

#include <time.h>

#include "common/base/text.h"

#define UTC_FORMAT "%Y-%m-%dT%H:%M:%S"

date_text date_to_text(int64_t date) {
    date_text written = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)date}, &parts))
        strftime(written.text, sizeof written.text, UTC_FORMAT "Z", &parts);
    return written;
}

bool date_from_text(const char *text, int64_t *date) {
    struct tm parts = {0};
    if (!strptime(text, UTC_FORMAT "Z", &parts))
        return false;
    *date = timegm(&parts);
    return true;
}

date_text date_to_file_name(int64_t date) {
    date_text written = {""};
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)date}, &parts))
        strftime(written.text, sizeof written.text, "%F_%H.%M.%S", &parts);
    return written;
}

date_text date_timestamp(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    date_text written;
    strftime(written.text, sizeof written.text, UTC_FORMAT, gmtime_r(&now.tv_sec, &(struct tm){0}));
    text_append(written.text, sizeof written.text, ".%03ldZ", now.tv_nsec / 1000000);
    return written;
}
