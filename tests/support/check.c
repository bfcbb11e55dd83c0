#include "tests/support/check.h"

#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void check_near(double value, double expected, double tolerance, const char *file, int line) {
    check_between(value, expected - tolerance, expected + tolerance, file, line);
}

void check_between(double value, double low, double high, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%.9g is not between %.9g and %.9g\n", value, low, high);
        _fail(file, line);
    }
}
