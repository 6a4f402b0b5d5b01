#include <stdio.h>

#include <sameseed.h>

int main(void)
{
    sameseed_stream rng;
    int32_t rolls[8];
    int i;

    if (sameseed_stream_create(42, 54, &rng) != SAMESEED_OK ||
        sameseed_stream_ints(rng, 1, 6, rolls, 8) != SAMESEED_OK) {
        fprintf(stderr, "%s\n", sameseed_last_error());
        return 1;
    }
    for (i = 0; i < 8; i++) {
        printf("%d%c", (int)rolls[i], i < 7 ? ' ' : '\n');
    }
    return sameseed_handle_delete(rng);
}
