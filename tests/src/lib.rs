//! Tests that span the core and its bindings.
