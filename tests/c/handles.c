/* The functions of blitz.random and blitz.random.dice, as a C program calls them. */
#include "fresh.h"

static void draws(void)
{
    const double weights[] = {60, 25, 10, 5};
    const int32_t shuffled[] = {8, 2, 6, 4, 5, 1, 7, 0, 9, 3};
    int32_t deck[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    sameseed_stream a = fresh(), b = fresh(), c = fresh();
    int64_t index;
    double number;

    EXPECT_OK(sameseed_stream_weighted(a, NULL, 0, &index));
    EXPECT(index == -1);
    EXPECT_OK(sameseed_stream_weighted(a, weights, 4, &index));
    EXPECT(index == 1);
    EXPECT_OK(sameseed_stream_float(b, 10, 20, &number));
    EXPECT(number == (double)16.303102186438938);
    EXPECT_OK(sameseed_stream_shuffle(c, deck, 10));
    EXPECT_ITEMS(deck, shuffled);

    EXPECT_OK(sameseed_handle_delete(a));
    EXPECT_OK(sameseed_handle_delete(b));
    EXPECT_OK(sameseed_handle_delete(c));
}

static void text_goes_into_the_callers_buffer(void)
{
    char text[SAMESEED_STREAM_TEXT_SIZE] = "untouched";
    sameseed_stream stream = fresh();
    size_t needed;

    EXPECT(sameseed_stream_capture(stream, NULL, 0, &needed) == SAMESEED_BUFFER_TOO_SMALL);
    EXPECT(needed == sizeof FRESH_TEXT);
    EXPECT(sameseed_stream_capture(stream, text, needed - 1, NULL) == SAMESEED_BUFFER_TOO_SMALL);
    EXPECT_TEXT(text, "untouched");
    EXPECT_OK(sameseed_stream_capture(stream, text, needed, NULL));
    EXPECT_TEXT(text, FRESH_TEXT);
    EXPECT_OK(sameseed_handle_delete(stream));
}

static void each_module_keeps_its_own_last_error(void)
{
    sameseed_stream stream = 1;
    sameseed_dice dice;
    int32_t total;

    EXPECT(sameseed_stream_restore(FRESH_TEXT "\n", &stream) == SAMESEED_BAD_TEXT);
    EXPECT(stream == SAMESEED_NULL);
    EXPECT(sameseed_dice_parse_strict("3D6", &dice) == SAMESEED_BAD_TEXT);
    EXPECT_TEXT(sameseed_random_last_error(), "bad saved stream: it has a trailing line break");

    EXPECT_OK(sameseed_stream_restore(FRESH_TEXT, &stream));
    EXPECT_TEXT(sameseed_random_last_error(), "");
    EXPECT(strstr(sameseed_dice_last_error(), "3D6") != NULL);
    EXPECT_OK(sameseed_dice_parse_strict("3d6+2", &dice));
    EXPECT_TEXT(sameseed_dice_last_error(), "");

    EXPECT_OK(sameseed_stream_roll(stream, dice, &total));
    EXPECT(total == 13);
    EXPECT_OK(sameseed_handle_delete(dice));
    EXPECT_OK(sameseed_handle_delete(stream));
}

static void bad_handles_are_told_apart(void)
{
    sameseed_stream stream = fresh();
    sameseed_bag bag;
    int32_t value;

    EXPECT_OK(sameseed_bag_create(stream, 5, &bag));
    EXPECT(sameseed_stream_int(SAMESEED_NULL, 1, 6, &value) == SAMESEED_NULL_HANDLE);
    EXPECT(sameseed_stream_int(1, 1, 6, &value) == SAMESEED_UNKNOWN_HANDLE);
    EXPECT(sameseed_stream_int(bag, 1, 6, &value) == SAMESEED_WRONG_TYPE);
    EXPECT_TEXT(sameseed_last_error(), "sameseed_stream_int: expected a stream, not a bag");
    EXPECT_OK(sameseed_bag_draw(bag, &value));
    EXPECT(value == 0);

    EXPECT_OK(sameseed_handle_delete(stream));
    EXPECT_OK(sameseed_handle_delete(stream));
    EXPECT(!sameseed_handle_is_live(stream) && sameseed_handle_is_live(bag));
    EXPECT(sameseed_stream_int(stream, 1, 6, &value) == SAMESEED_DELETED_HANDLE);
    EXPECT(sameseed_bag_draw(bag, &value) == SAMESEED_DELETED_HANDLE);
    EXPECT_TEXT(sameseed_last_error(), "sameseed_bag_draw: the bag's stream was deleted");
    EXPECT_OK(sameseed_handle_delete(bag));
}

int main(void)
{
    draws();
    text_goes_into_the_callers_buffer();
    each_module_keeps_its_own_last_error();
    bad_handles_are_told_apart();
    return 0;
}
