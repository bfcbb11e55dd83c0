/* cmocka, with the headers that it needs first, and assertions that it lacks. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that takes no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, __FILE__, __LINE__)
/* Unlike assert_in_range, this understands negative numbers and fractions. */
#define assert_between(value, low, high)                                                           \
    check_between((double)(value), (double)(low), (double)(high), __FILE__, __LINE__)

void check_contains(const char *text, const char *part, const char *file, int line);
void check_near(double value, double expected, double tolerance, const char *file, int line);
void check_between(double value, double low, double high, const char *file, int line);

#endif
