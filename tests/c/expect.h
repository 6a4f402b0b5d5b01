/* `assert` would vanish from a release build. */
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect(int holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        exit(EXIT_FAILURE);
    }
}

#define EXPECT(condition) expect((condition), #condition, __FILE__, __LINE__)
#define EXPECT_OK(call) EXPECT((call) == SAMESEED_OK)
#define EXPECT_TEXT(actual, expected) EXPECT(strcmp((actual), (expected)) == 0)

#endif
