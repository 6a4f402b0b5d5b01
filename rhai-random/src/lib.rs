//! Repeatable random numbers for Rhai scripts.
