/* Seeds and whisky: the calls that have no state. */
#include "sameseed.h"

#include "expect.h"

static void seeds_have_children_and_streams(void)
{
    sameseed_seed seed, loot, by_name, by_index;
    sameseed_stream stream;

    EXPECT_OK(sameseed_seed_parse("Purple  Monkey ", &seed));
    EXPECT(seed == INT64_C(7910816741282822217));
    EXPECT_OK(sameseed_seed_parse(" +042", &seed));
    EXPECT_OK(sameseed_seed_child(seed, "loot", &loot));
    EXPECT_OK(sameseed_seed_child(loot, "3", &by_name));
    EXPECT_OK(sameseed_seed_child_index(loot, 3, &by_index));
    EXPECT(by_name == -INT64_C(4591900768762333274) && by_index == by_name);

    EXPECT_OK(sameseed_seed_stream(by_index, &stream));
    EXPECT_ENDS_AS(stream, "pcg32-xsh-rr-v1:97ca196d4482e99f:af67c662f23f7293");
}

static void places_have_values(void)
{
    const double cells[] = {0.7134117920365493, 0.15784856200529085, 0.7158230853427778, 0.7936435724937029};
    const int64_t place[] = {3, -5, 42};
    double number, grid[4];
    int64_t integer;
    uint32_t hash;

    EXPECT_OK(sameseed_seed_float_at(42, place, 2, &number));
    EXPECT(number == cells[1]);
    EXPECT_OK(sameseed_seed_int_at(42, 1, 100, place, 2, &integer));
    EXPECT(integer == 16);
    EXPECT_OK(sameseed_seed_grid_at(42, 2, -5, 2, 2, grid));
    EXPECT_ITEMS(grid, cells);
    EXPECT_OK(sameseed_whisky(place, 3, &hash));
    EXPECT(hash == 534975496);
}

/* The buffer is on the heap and exactly full, so that a memory checker sees a vector overrun it. */
static void a_grid_matches_its_places(size_t width)
{
    double *grid = malloc(2 * width * sizeof *grid), last;
    int64_t corner[] = {0, 1};

    corner[0] = (int64_t)width - 1;
    EXPECT_OK(sameseed_seed_grid_at(42, 0, 0, width, 2, grid));
    EXPECT_OK(sameseed_seed_float_at(42, corner, 2, &last));
    EXPECT(grid[2 * width - 1] == last);
    free(grid);
}

static void bad_input_is_refused(void)
{
    const int64_t place[] = {1, 2, 3, 4, 5, 6};
    sameseed_seed seed = 7;
    int64_t integer = 7;
    uint32_t hash = 7;
    double grid[] = {7, 7};

    EXPECT_REFUSED(sameseed_seed_parse(" \t", &seed), BAD_TEXT, "empty");
    EXPECT(strstr(sameseed_extras_last_error(), "empty") != NULL);
    EXPECT_REFUSED(sameseed_seed_parse("caf\xe9", &seed), BAD_TEXT, "UTF-8");
    EXPECT_REFUSED(sameseed_seed_child(42, NULL, &seed), NULL_POINTER, "key");
    EXPECT_REFUSED(sameseed_seed_stream(42, NULL), NULL_POINTER, "out");
    EXPECT_REFUSED(sameseed_seed_float_at(42, place, 5, grid), BAD_ARGUMENT, "5");
    EXPECT_REFUSED(sameseed_seed_float_at(42, NULL, 2, grid), NULL_POINTER, "coordinates");
    EXPECT_REFUSED(sameseed_seed_int_at(42, 0, INT64_MAX, place, 1, &integer), BAD_ARGUMENT, "2^32");
    EXPECT_REFUSED(sameseed_seed_grid_at(42, INT64_MAX, 0, 2, 1, grid), BAD_ARGUMENT, "grid");
    EXPECT_REFUSED(sameseed_seed_grid_at(42, 0, 0, (size_t)-1, 2, grid), BAD_ARGUMENT, "grid");
    EXPECT_REFUSED(sameseed_whisky(place, 6, &hash), BAD_ARGUMENT, "6");

    EXPECT(seed == 7 && integer == 7 && hash == 7 && grid[0] == 7 && grid[1] == 7);
}

int main(void)
{
    size_t width;

    seeds_have_children_and_streams();
    places_have_values();
    for (width = 1; width < 70; width++) {
        a_grid_matches_its_places(width);
    }
    bad_input_is_refused();
    return 0;
}
