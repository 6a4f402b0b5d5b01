/* The draws that blitz.random.extras adds to a stream. */
#include <math.h>

#include "fresh.h"

static void single_draws(void)
{
    const int32_t happened[] = {0, 0, 0, 0, 0, 1, 0, 1};
    sameseed_stream a = fresh(), b = fresh(), c = fresh();
    int32_t chances[8];
    int64_t wide;
    double number;
    int i;

    EXPECT_OK(sameseed_stream_long(a, INT64_MIN, INT64_MAX, &wide));
    EXPECT(wide == INT64_C(2403799288179586057));
    EXPECT_OK(sameseed_stream_normal(b, 0, 1, &number));
    EXPECT(number == (double)0.8188915596489135);
    for (i = 0; i < 8; i++) {
        EXPECT_OK(sameseed_stream_chance(c, 0.5, &chances[i]));
    }
    EXPECT_ITEMS(chances, happened);

    EXPECT_ENDS_AS(a, "pcg32-xsh-rr-v1:8b33296d19bf5b4e:000000000000006d");
    EXPECT_OK(sameseed_handle_delete(b));
    EXPECT_OK(sameseed_handle_delete(c));
}

/* Each buffer is on the heap and exactly full, so that a memory checker sees a vector overrun it. */
static void fills_match_single_draws(size_t length)
{
    sameseed_stream filled = fresh(), single = fresh();
    uint32_t *words = malloc(length * sizeof *words);
    int32_t *ints = malloc(length * sizeof *ints), one_int;
    double *floats = malloc(length * sizeof *floats), one_float;
    size_t i;

    EXPECT_OK(sameseed_stream_words(filled, words, length));
    EXPECT_OK(sameseed_stream_ints(filled, -1, INT32_MAX, ints, length));
    EXPECT_OK(sameseed_stream_floats(filled, floats, length));

    EXPECT(words[0] == 0xa15c02b7);
    EXPECT_OK(sameseed_stream_advance(single, (int64_t)length));
    for (i = 0; i < length; i++) {
        EXPECT_OK(sameseed_stream_int(single, -1, INT32_MAX, &one_int));
        EXPECT(ints[i] == one_int);
    }
    for (i = 0; i < length; i++) {
        EXPECT_OK(sameseed_stream_float(single, 0, 1, &one_float));
        EXPECT(floats[i] == one_float);
    }

    free(words);
    free(ints);
    free(floats);
    EXPECT_OK(sameseed_handle_delete(filled));
    EXPECT_OK(sameseed_handle_delete(single));
}

static void a_copy_goes_its_own_way(void)
{
    const int64_t sampled[] = {2, 0, 1};
    sameseed_stream stream, copy;
    int64_t sample[3];

    EXPECT_OK(sameseed_stream_create_xoshiro(42, &stream));
    EXPECT_OK(sameseed_stream_copy(stream, &copy));
    EXPECT_OK(sameseed_stream_sample(stream, 10, sample, 3));
    EXPECT_ITEMS(sample, sampled);
    EXPECT_OK(sameseed_stream_advance(copy, 1000));
    EXPECT_ENDS_AS(copy, "xoshiro128ss-v1:7b4efd17:ccdd2c65:115a842a:51beb616");
    EXPECT_ENDS_AS(stream, "xoshiro128ss-v1:854b22ee:b1c1d1b7:ff79b575:5bead906");
}

static void unseeded_streams_differ(void)
{
    uint32_t words[2][4];
    int i;

    for (i = 0; i < 2; i++) {
        sameseed_stream stream;
        EXPECT_OK(sameseed_stream_create_unseeded(&stream));
        EXPECT_OK(sameseed_stream_words(stream, words[i], 4));
        EXPECT_OK(sameseed_handle_delete(stream));
    }
    EXPECT(memcmp(words[0], words[1], sizeof words[0]) != 0);
}

static void a_refused_call_draws_and_writes_nothing(void)
{
    sameseed_stream stream = fresh();
    int32_t narrow = 7;
    int64_t wide = 7;
    double number = 7;

    EXPECT_REFUSED(sameseed_stream_int(stream, 6, 1, &narrow), BAD_ARGUMENT, "6");
    EXPECT_REFUSED(sameseed_stream_long(stream, 6, 1, &wide), BAD_ARGUMENT, "6");
    EXPECT_REFUSED(sameseed_stream_ints(stream, 6, 1, &narrow, 1), BAD_ARGUMENT, "6");
    EXPECT_REFUSED(sameseed_stream_float(stream, 0, HUGE_VAL, &number), BAD_ARGUMENT, "inf");
    EXPECT_REFUSED(sameseed_stream_chance(stream, 1.5, &narrow), BAD_ARGUMENT, "1.5");
    EXPECT_REFUSED(sameseed_stream_normal(stream, 0, -2, &number), BAD_ARGUMENT, "-2");
    EXPECT_REFUSED(sameseed_stream_sample(stream, -3, &wide, 1), BAD_ARGUMENT, "-3");
    EXPECT_REFUSED(sameseed_stream_sample(stream, 0, &wide, 1), BAD_ARGUMENT, "sample");
    EXPECT_REFUSED(sameseed_stream_int(stream, 1, 6, NULL), NULL_POINTER, "out");
    EXPECT_REFUSED(sameseed_stream_words(stream, NULL, 1), NULL_POINTER, "out");
    EXPECT_REFUSED(sameseed_stream_floats(stream, NULL, 1), NULL_POINTER, "out");
    EXPECT_REFUSED(sameseed_stream_shuffle(stream, NULL, 2), NULL_POINTER, "items");
    EXPECT_REFUSED(sameseed_stream_copy(stream, NULL), NULL_POINTER, "out");

    EXPECT(narrow == 7 && wide == 7 && number == 7);
    EXPECT_ENDS_AS(stream, FRESH_TEXT);
}

int main(void)
{
    size_t length;

    single_draws();
    for (length = 1; length < 300; length++) {
        fills_match_single_draws(length);
    }
    a_copy_goes_its_own_way();
    unseeded_streams_differ();
    a_refused_call_draws_and_writes_nothing();
    return 0;
}
