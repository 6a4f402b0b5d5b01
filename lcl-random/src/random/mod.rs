//! The `Random::` commands. Each reads its arguments from the left, then makes one core call.

mod allowance;
mod bags;
mod dice;
mod lists;
mod read;
mod seeds;
mod streams;
mod weights;

pub use lists::shuffled;

use crate::lcl::{Namespace, namespace};

pub const NAMESPACE: Namespace = namespace!("Random" {
    "pcg" => streams::pcg,
    "xoshiro" => streams::xoshiro,
    "restore" => streams::restore,
    "capture" => streams::capture,
    "copy" => streams::copy,
    "advance" => streams::advance,
    "int" => streams::int,
    "float" => streams::float,
    "chance" => streams::chance,
    "normal" => streams::normal,
    "ints" => lists::ints,
    "floats" => lists::floats,
    "pick" => lists::pick,
    "sample" => lists::sample,
    "shuffle" => lists::shuffle,
    "weighted" => weights::weighted,
    "weights" => weights::prepare,
    "choose" => weights::choose,
    "bag" => bags::bag,
    "draw" => bags::draw,
    "dice" => dice::dice,
    "notation" => dice::notation,
    "roll" => dice::roll,
    "roll_details" => dice::roll_details,
    "odds" => dice::odds,
    "min" => dice::min,
    "max" => dice::max,
    "seed" => seeds::seed,
    "child" => seeds::child,
    "stream" => seeds::stream,
    "float_at" => seeds::float_at,
    "int_at" => seeds::int_at,
    "grid_at" => seeds::grid_at,
    "whisky" => seeds::whisky,
});
