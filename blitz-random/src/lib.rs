//! Repeatable random numbers for C, C++ and Blitz, behind checked handles.
