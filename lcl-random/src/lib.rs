//! Repeatable random numbers for Lcl scripts.
