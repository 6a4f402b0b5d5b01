//! Repeatable random numbers for Lua scripts.
