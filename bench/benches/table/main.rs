//! `cargo bench -p sameseed-bench [-- FILTER]` prints the table in `docs/performance.md`.

mod c;
mod dice;
mod lua;
mod rhai;
mod rust;

use sameseed_bench::Table;

fn main() {
    let table = Table::start();
    lua::rows(&table);
    rhai::rows(&table);
    rust::rows(&table);
    c::rows(&table);
    dice::rows(&table);
}
