/* Two Rust static libraries in one program. This is also compiled as C++. */
#include "sameseed.h"

#include "embed_lcl.h"

int main(void)
{
    struct lcl_interp *interp = lcl_with_random();
    sameseed_stream stream;
    int32_t roll;

    EXPECT(evaluates_to(interp, "Xoshiro::int [Xoshiro::new 42] 0 65535", "10077"));
    EXPECT_OK(sameseed_stream_restore("xoshiro128ss-v1:20e44818:0895a923:1339a01f:b4e3841a", &stream));
    EXPECT_OK(sameseed_stream_int(stream, 0, 65535, &roll));
    EXPECT(roll == 10077);

    EXPECT_OK(sameseed_handle_delete(stream));
    lcl_interp_free(interp);
    return 0;
}
