//! A small interpreter for a subset of Lcl.
