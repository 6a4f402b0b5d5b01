/* The part of Lcl's API that an embedding program uses. */
#ifndef EMBED_LCL_H
#define EMBED_LCL_H

#include "expect.h"
#include "lcl-random.h"

#ifdef __cplusplus
extern "C" {
#endif
struct lcl_value;
struct lcl_interp *lcl_interp_new(void);
void lcl_register_core(struct lcl_interp *interp);
int lcl_eval_string(struct lcl_interp *interp, const char *source, struct lcl_value **out);
const char *lcl_interp_error_msg(struct lcl_interp *interp);
void lcl_interp_free(struct lcl_interp *interp);
const char *lcl_value_to_string(struct lcl_value *value);
void lcl_ref_dec(struct lcl_value *value);
#ifdef __cplusplus
}
#endif

static struct lcl_interp *lcl_with_random(void)
{
    struct lcl_interp *interp = lcl_interp_new();
    lcl_register_core(interp);
    lcl_register_random(interp);
    return interp;
}

static int evaluates_to(struct lcl_interp *interp, const char *source, const char *expected)
{
    struct lcl_value *value = NULL;
    int same;
    EXPECT(lcl_eval_string(interp, source, &value) == 0);
    same = strcmp(lcl_value_to_string(value), expected) == 0;
    lcl_ref_dec(value);
    return same;
}

#endif
