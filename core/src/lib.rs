//! Random numbers for games that repeat in every language, platform and release.
