use sameseed::{Bag, Dice, Error, KeyedWeights, Seed, Stream, Weights};

use crate::call::unquoted;
use crate::{Binding, Call};

pub struct Rust {
    pub rng: Stream,
    world: Seed,
}

impl Default for Rust {
    fn default() -> Self {
        Self {
            rng: Stream::pcg(0),
            world: Seed::new(0),
        }
    }
}

impl Binding for Rust {
    fn call(&mut self, call: &Call) -> Option<Vec<String>> {
        Some(self.results(call).unwrap())
    }
}

fn all(results: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    results
        .into_iter()
        .map(|result| result.to_string())
        .collect()
}

fn or_none(result: Option<impl ToString>) -> Vec<String> {
    vec![result.map_or("none".into(), |result| result.to_string())]
}

impl Rust {
    fn results(&mut self, call: &Call) -> Result<Vec<String>, Error> {
        let Self { rng, world } = self;
        let bits = |index| call.arg::<i64>(index).cast_unsigned();
        let list = || Vec::from_iter(0..call.arg::<usize>(0));
        let table = call
            .entries
            .iter()
            .map(|(key, weight)| (unquoted(key), weight.parse::<f64>().unwrap()));
        let child = |world: Seed| {
            call.args_from::<String>(0)
                .into_iter()
                .fold(world, Seed::child)
        };
        Ok(match &*call.name {
            "pcg" | "xoshiro" | "restore" => {
                *rng = match &*call.name {
                    "pcg" => Stream::pcg_with_sequence(bits(0), bits(1)),
                    "xoshiro" => Stream::xoshiro(bits(0)),
                    _ => call.arg(0),
                };
                vec![]
            }
            "seed" => {
                *world = Seed::new(call.arg(0));
                vec![]
            }
            "capture" => all([rng.capture()]),
            "copy" => all([rng.clone()]),
            "advance" => {
                rng.advance(call.arg(0));
                all([rng])
            }
            "word" => all([rng.word()]),
            "int" => all([rng.int::<i64>(call.arg(0), call.arg(1))?]),
            "unit" => all([rng.unit()]),
            "float" => all([rng.float(call.arg(0), call.arg(1))?]),
            "chance" => all([u8::from(rng.chance(call.arg(0))?)]),
            "normal" => all([rng.normal(call.arg(0), call.arg(1))?]),
            "ints" => all(rng.ints::<i64>(call.arg(0), call.arg(1), call.arg(2))?),
            "floats" => all(rng.floats(call.arg(0))?),
            "pick" => or_none(rng.pick(&list())),
            "sample" => all(rng.sample(&list(), call.arg(1))?),
            "shuffle" => {
                let mut items = list();
                rng.shuffle(&mut items);
                all(items)
            }
            "weighted" => or_none(rng.weighted(&call.args_from(0))?),
            "prepared" => or_none(Weights::new(&call.args_from(0))?.draw(rng)),
            "keyed" => or_none(rng.weighted_by_key(table)?),
            "prepared_keyed" => or_none(KeyedWeights::new(table)?.draw(rng)),
            "bag" => {
                let mut bag = if call.args.len() == 3 {
                    call.arg(2)
                } else {
                    Bag::new(call.arg(0))?
                };
                [
                    all((0..call.arg(1)).map(|_: usize| bag.draw(rng))),
                    all([bag]),
                ]
                .concat()
            }
            "roll" => all([rng.roll(&call.arg(0))]),
            "details" => {
                let roll = rng.roll_details(&call.arg(0));
                let dice = roll.dice.iter().flat_map(|die| {
                    let flags = [die.kept, die.rerolled, die.exploded].map(i32::from);
                    [
                        &[die.term as i32, die.score],
                        &flags[..],
                        &die.faces,
                        &die.discarded,
                    ]
                    .concat()
                });
                all([roll.total].into_iter().chain(dice))
            }
            "odds" => {
                let odds = call.arg::<Dice>(0).odds()?;
                let summary = [odds.min().into(), odds.max().into(), odds.mean()];
                all(summary.into_iter().chain(
                    odds.outcomes()
                        .iter()
                        .flat_map(|row| [row.value.into(), row.probability]),
                ))
            }
            "at_least" => all([call.arg::<Dice>(0).odds()?.at_least(call.arg(1))]),
            "parse_seed" => all([call.arg::<Seed>(0)]),
            "child" => all([child(*world)]),
            "stream" => all([child(*world).stream()]),
            "choose" => or_none(child(*world).choose(table)?),
            "float_at" => all([world.float_at(&call.args_from(0))?]),
            "int_at" => all([world.int_at::<i64>(call.arg(0), call.arg(1), &call.args_from(2))?]),
            "grid_at" => all(world.grid_at(call.arg(0), call.arg(1), call.arg(2), call.arg(3))?),
            "whisky" => all([sameseed::whisky(&call.args_from(0))?]),
            unknown => panic!("unknown call {unknown}"),
        })
    }
}
