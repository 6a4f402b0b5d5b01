//! A small interpreter for a subset of Blitz3D+.
