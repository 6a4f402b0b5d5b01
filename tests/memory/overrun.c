/* Has the library write past a buffer. A checker that misses this is not watching the library. */
#include <stdlib.h>

#include "sameseed.h"

int main(void)
{
    int32_t *rolls = malloc(7 * sizeof *rolls);
    sameseed_stream rng;

    sameseed_stream_create(42, 54, &rng);
    sameseed_stream_ints(rng, 1, 6, rolls, 8);
    free(rolls);
    return sameseed_handle_delete(rng);
}
