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
#define EXPECT_ITEMS(actual, expected) EXPECT(memcmp((actual), (expected), sizeof(expected)) == 0)

/* The call fails with this status, and its message has these words. */
#define EXPECT_REFUSED(call, status, words) \
    (EXPECT((call) == SAMESEED_##status), EXPECT(strstr(sameseed_last_error(), (words)) != NULL))

/* Checks a stream's state, and deletes it. */
#define EXPECT_ENDS_AS(stream, state)                                                  \
    do {                                                                               \
        char captured[SAMESEED_STREAM_TEXT_SIZE];                                      \
        EXPECT_OK(sameseed_stream_capture((stream), captured, sizeof captured, NULL)); \
        EXPECT_TEXT(captured, (state));                                                \
        EXPECT_OK(sameseed_handle_delete(stream));                                     \
    } while (0)

#endif
