/* Weighted choices: prepared, by key and by seed. */
#include <float.h>

#include "fresh.h"

static const char *const names[] = {"coins", "potion", "sword", "crown"};
static const double loot[] = {60, 25, 10, 5};

static void prepared_weights_are_a_copy(void)
{
    const int64_t expected[] = {1, 1, 1, 1, 2, 0, 2, 0};
    double *borrowed = malloc(sizeof loot);
    sameseed_stream stream = fresh();
    sameseed_weights weights;
    int64_t drawn[8];
    int i;

    memcpy(borrowed, loot, sizeof loot);
    EXPECT_OK(sameseed_weights_create(borrowed, 4, &weights));
    free(borrowed);
    for (i = 0; i < 8; i++) {
        EXPECT_OK(sameseed_weights_draw(weights, stream, &drawn[i]));
    }
    EXPECT_ITEMS(drawn, expected);

    EXPECT_REFUSED(sameseed_weights_draw(stream, weights, drawn), WRONG_TYPE, "expected");
    EXPECT_OK(sameseed_handle_delete(weights));
    EXPECT_REFUSED(sameseed_weights_draw(weights, stream, drawn), DELETED_HANDLE, "deleted");
    EXPECT_ENDS_AS(stream, "pcg32-xsh-rr-v1:bdaaa7a4f94ba8e8:000000000000006d");
}

static void named_weights(void)
{
    const char *const by_stream[] = {"crown", "potion", "potion", "potion", "potion", "coins"};
    const char *const by_seed[] = {"coins", "sword", "coins", "potion", "coins", "coins"};
    sameseed_stream stream = fresh();
    sameseed_seed chests, chest;
    int64_t index;
    int i;

    EXPECT_OK(sameseed_seed_child(42, "chest", &chests));
    for (i = 0; i < 6; i++) {
        EXPECT_OK(sameseed_stream_weighted_by_key(stream, names, loot, 4, &index));
        EXPECT_TEXT(names[index], by_stream[i]);
        EXPECT_OK(sameseed_seed_child_index(chests, i + 1, &chest));
        EXPECT_OK(sameseed_seed_choose(chest, names, loot, 4, &index));
        EXPECT_TEXT(names[index], by_seed[i]);
    }
    EXPECT_OK(sameseed_seed_choose(42, NULL, NULL, 0, &index));
    EXPECT(index == -1);
    EXPECT_OK(sameseed_handle_delete(stream));
}

static void bad_weights_are_refused(void)
{
    const char *const twice[] = {"coins", "coins"}, *const missing[] = {"coins", NULL};
    const double negative[] = {1, -2}, overflowing[] = {DBL_MAX, DBL_MAX}, tiny[] = {1, 1e-301};
    sameseed_stream stream = fresh();
    sameseed_weights weights = 1;
    int64_t index = 7;

    EXPECT_REFUSED(sameseed_weights_create(negative, 2, &weights), BAD_ARGUMENT, "-2");
    EXPECT(weights == SAMESEED_NULL);
    EXPECT_REFUSED(sameseed_weights_create(NULL, 2, &weights), NULL_POINTER, "weights");
    EXPECT_REFUSED(sameseed_stream_weighted(stream, overflowing, 2, &index), BAD_ARGUMENT, "weight");
    EXPECT_REFUSED(sameseed_stream_weighted_by_key(stream, names, negative, 2, &index), BAD_ARGUMENT, "potion");
    EXPECT_REFUSED(sameseed_stream_weighted_by_key(stream, twice, loot, 2, &index), BAD_ARGUMENT, "coins");
    EXPECT_REFUSED(sameseed_seed_choose(42, missing, loot, 2, &index), NULL_POINTER, "name");
    EXPECT_REFUSED(sameseed_seed_choose(42, names, tiny, 2, &index), BAD_ARGUMENT, "potion");

    EXPECT(index == 7);
    EXPECT_ENDS_AS(stream, FRESH_TEXT);
}

int main(void)
{
    prepared_weights_are_a_copy();
    named_weights();
    bad_weights_are_refused();
    return 0;
}
