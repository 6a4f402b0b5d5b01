/* Shuffle bags, and their saves. */
#include "fresh.h"

static void expect_draws(sameseed_bag bag, const int32_t *expected, size_t count)
{
    int32_t drawn;
    size_t i;

    for (i = 0; i < count; i++) {
        EXPECT_OK(sameseed_bag_draw(bag, &drawn));
        EXPECT(drawn == expected[i]);
    }
}

/* Gives the bag's text, for the caller to free, and deletes the bag. */
static char *put_away(sameseed_bag bag)
{
    size_t needed;
    char *text;

    EXPECT(sameseed_bag_capture(bag, NULL, 0, &needed) == SAMESEED_BUFFER_TOO_SMALL);
    text = malloc(needed);
    EXPECT_OK(sameseed_bag_capture(bag, text, needed, NULL));
    EXPECT_OK(sameseed_handle_delete(bag));
    return text;
}

static void a_saved_bag_carries_on(void)
{
    const int32_t order[] = {0, 4, 2, 1, 3, 3, 4, 1, 2, 0, 1, 4};
    sameseed_stream stream = fresh();
    sameseed_bag bag;
    int32_t size;
    char *text;

    EXPECT_OK(sameseed_bag_create(stream, 5, &bag));
    expect_draws(bag, order, 7);
    text = put_away(bag);
    EXPECT_OK(sameseed_bag_restore(stream, text, 0, &bag));
    free(text);

    EXPECT_OK(sameseed_bag_size(bag, &size));
    EXPECT(size == 5);
    expect_draws(bag, order + 7, 5);
    text = put_away(bag);
    EXPECT_TEXT(text, "shuffle-bag-v1:2:1,4,2,3,0");
    free(text);
    EXPECT_ENDS_AS(stream, "pcg32-xsh-rr-v1:d4dd9a3a62894d0c:000000000000006d");
}

static void bad_bags_are_refused(void)
{
    sameseed_stream stream = fresh();
    sameseed_bag bag = 1;
    int32_t size;

    EXPECT_REFUSED(sameseed_bag_create(stream, 0, &bag), BAD_ARGUMENT, "bag");
    EXPECT(bag == SAMESEED_NULL);
    EXPECT_REFUSED(sameseed_bag_create(stream, SAMESEED_MAX_COUNT + 1, &bag), BAD_ARGUMENT, "16777217");
    EXPECT_REFUSED(sameseed_bag_create(SAMESEED_NULL, 5, &bag), NULL_HANDLE, "stream");
    EXPECT_REFUSED(sameseed_bag_size(stream, &size), WRONG_TYPE, "expected a bag");

    EXPECT_REFUSED(sameseed_bag_restore(stream, NULL, 0, &bag), NULL_POINTER, "text");
    EXPECT_REFUSED(sameseed_bag_restore(stream, "shuffle-bag-v1:1:0,0", 0, &bag), BAD_TEXT, "bag");
    EXPECT_REFUSED(sameseed_bag_restore(stream, "shuffle-bag-v1:1:1,0", 3, &bag), BAD_TEXT, "3");
    EXPECT(strstr(sameseed_extras_last_error(), "bag") != NULL);
    EXPECT_ENDS_AS(stream, FRESH_TEXT);
}

int main(void)
{
    a_saved_bag_carries_on();
    bad_bags_are_refused();
    return 0;
}
