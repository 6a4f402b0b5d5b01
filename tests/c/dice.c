/* Dice expressions, their details and their odds. */
#include "fresh.h"

static sameseed_dice parsed(const char *text)
{
    sameseed_dice dice;
    EXPECT_OK(sameseed_dice_parse(text, &dice));
    return dice;
}

static void an_expression_rolls_its_known_totals(void)
{
    const int32_t expected[] = {11, 15, 6, 13, 8, 8};
    sameseed_dice dice = parsed("4D6 kh3");
    sameseed_stream stream = fresh();
    int32_t totals[6], lowest, highest;
    char text[sizeof "4d6kh3"];
    int i;

    for (i = 0; i < 6; i++) {
        EXPECT_OK(sameseed_stream_roll(stream, dice, &totals[i]));
    }
    EXPECT_ITEMS(totals, expected);
    EXPECT_OK(sameseed_dice_range(dice, &lowest, &highest));
    EXPECT(lowest == 3 && highest == 18);
    EXPECT_OK(sameseed_dice_text(dice, text, sizeof text, NULL));
    EXPECT_TEXT(text, "4d6kh3");

    EXPECT_OK(sameseed_handle_delete(dice));
    EXPECT_ENDS_AS(stream, "pcg32-xsh-rr-v1:20f44960ce264de0:000000000000006d");
}

/* The stream's faces are 4 4 3 2. The first die explodes twice, and has its 3 rerolled. */
static void details_are_measured_and_then_written(void)
{
    const int32_t expected[] = {4, 4, 2, 3};
    sameseed_dice dice = parsed("d6ro3!!=4");
    sameseed_stream stream = fresh();
    sameseed_roll roll;
    sameseed_die die;
    int32_t *faces;

    EXPECT(sameseed_stream_roll_details(stream, dice, NULL, 0, NULL, 0, &roll) == SAMESEED_BUFFER_TOO_SMALL);
    EXPECT(roll.die_count == 1 && roll.face_count == 4);
    faces = malloc(roll.face_count * sizeof *faces);
    EXPECT(sameseed_stream_roll_details(stream, dice, &die, 1, faces, 3, &roll) == SAMESEED_BUFFER_TOO_SMALL);
    EXPECT_OK(sameseed_stream_roll_details(stream, dice, &die, 1, faces, 4, &roll));

    EXPECT(roll.total == 10 && die.term == 0 && die.sides == 6 && die.value == 10 && die.score == 10);
    EXPECT(die.kept == 1 && die.rerolled == 1 && die.exploded == 1);
    EXPECT(die.first_face == 0 && die.face_count == 3 && die.discarded_count == 1);
    EXPECT_ITEMS(faces, expected);

    free(faces);
    EXPECT_OK(sameseed_handle_delete(dice));
    EXPECT_ENDS_AS(stream, "pcg32-xsh-rr-v1:ebbf9e97aa16f694:000000000000006d");
}

static void odds_are_exact(void)
{
    sameseed_dice dice = parsed("2d2");
    sameseed_outcome outcomes[3];
    double mean, chance;
    size_t count;

    EXPECT_OK(sameseed_dice_mean(dice, &mean));
    EXPECT_OK(sameseed_dice_chance(dice, 4, &chance));
    EXPECT(mean == 3 && chance == 0.25);
    EXPECT(sameseed_dice_outcomes(dice, outcomes, 2, &count) == SAMESEED_BUFFER_TOO_SMALL);
    EXPECT(count == 3);
    EXPECT_OK(sameseed_dice_outcomes(dice, outcomes, count, &count));
    EXPECT(outcomes[1].value == 3 && outcomes[1].probability == 0.5 && outcomes[1].at_least == 0.75);
    EXPECT_OK(sameseed_handle_delete(dice));
}

static void bad_dice_are_refused(void)
{
    sameseed_dice dice = 1, huge = parsed("1000d1000000");
    sameseed_stream stream = fresh();
    sameseed_roll roll;
    int32_t total;
    double mean;

    EXPECT_REFUSED(sameseed_dice_parse("4d6k3", &dice), BAD_TEXT, "4d6kh3");
    EXPECT(dice == SAMESEED_NULL);
    EXPECT_REFUSED(sameseed_dice_parse(NULL, &dice), NULL_POINTER, "text");
    EXPECT_REFUSED(sameseed_dice_mean(huge, &mean), ODDS_TOO_COSTLY, "odds");
    EXPECT_REFUSED(sameseed_dice_range(huge, &total, NULL), NULL_POINTER, "highest");
    EXPECT_REFUSED(sameseed_dice_outcomes(huge, NULL, 0, NULL), NULL_POINTER, "count");
    EXPECT_REFUSED(sameseed_stream_roll_details(stream, huge, NULL, 1, NULL, 0, &roll), NULL_POINTER, "rolled");
    EXPECT_REFUSED(sameseed_stream_roll(stream, stream, &total), WRONG_TYPE, "dice");

    EXPECT_OK(sameseed_handle_delete(huge));
    EXPECT_REFUSED(sameseed_stream_roll(stream, huge, &total), DELETED_HANDLE, "deleted");
    EXPECT_ENDS_AS(stream, FRESH_TEXT);
}

int main(void)
{
    an_expression_rolls_its_known_totals();
    details_are_measured_and_then_written();
    odds_are_exact();
    bad_dice_are_refused();
    return 0;
}
