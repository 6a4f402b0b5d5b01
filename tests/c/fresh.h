/* The stream that most rows of ../known-answers.txt start from. */
#ifndef FRESH_H
#define FRESH_H

#include "sameseed.h"

#include "expect.h"

#define FRESH_TEXT "pcg32-xsh-rr-v1:185706b82c2e03f8:000000000000006d"

static sameseed_stream fresh(void)
{
    sameseed_stream stream;
    EXPECT_OK(sameseed_stream_create(42, 54, &stream));
    return stream;
}

#endif
