module static;

/// The stream's state as one line of text, to keep in a save.
fn capture(_: Stream) -> String;

/// The stream's state as one line of text, to keep in a save.
fn to_string(_: Stream) -> String;

/// The stream's state as one line of text, to keep in a save.
fn to_debug(_: Stream) -> String;

/// A separate stream that will draw the same numbers. Assignment never copies a stream.
fn copy(_: Stream) -> Stream;

/// Moves the stream by this many 32-bit words, back if it is negative.
fn advance(_: Stream, words: int);

/// An integer from `lo` to `hi`, both included, or from a range such as `1..=6`.
fn int(_: Stream, lo: int, hi: int) -> int;

/// An integer from `lo` to `hi`, both included, or from a range such as `1..=6`.
fn int(_: Stream, range: ?) -> int;

/// A float from 0 up to, but not including, 1.
fn float(_: Stream) -> float;

/// A float from `lo` up to, but not including, `hi`.
fn float(_: Stream, lo: float, hi: float) -> float;

/// Whether something with this probability, from 0 to 1, happens.
fn chance(_: Stream, probability: float) -> bool;

/// A float from a bell curve, by default with mean 0 and standard deviation 1.
fn normal(_: Stream) -> float;

/// A float from a bell curve, by default with mean 0 and standard deviation 1.
fn normal(_: Stream, mean: float, sd: float) -> float;

/// The results of `count` calls of `int`, made much faster.
fn ints(_: Stream, count: int, lo: int, hi: int) -> Array;

/// The results of `count` calls of `int`, made much faster.
fn ints(_: Stream, count: int, range: ?) -> Array;

/// The results of `count` calls of `float()`, made much faster.
fn floats(_: Stream, count: int) -> Array;

/// One of the array's items, or `()` if it is empty.
fn pick(_: Array, rng: Stream) -> ?;

/// One of the array's items, or `()` if it is empty.
fn pick(_: Stream, list: Array) -> ?;

/// `count` items from different places in the array.
fn sample(_: Array, rng: Stream, count: int) -> Array;

/// `count` items from different places in the array.
fn sample(_: Stream, list: Array, count: int) -> Array;

/// Shuffles the array in place.
fn shuffle(_: Array, rng: Stream);

/// A shuffled copy of the array.
fn shuffled(_: Stream, list: Array) -> Array;

/// Always an error, since it would shuffle a copy. Use `list.shuffle(rng)` or `shuffled`.
fn shuffle(_: Stream, list: Array);

/// An array's index or a map's key, drawn by weight, or `()` if no weight is above 0.
fn weighted(_: Array, rng: Stream) -> ?;

/// An array's index or a map's key, drawn by weight, or `()` if no weight is above 0.
fn weighted(_: Map, rng: Stream) -> ?;

/// An array's index or a map's key, drawn by weight, or `()` if no weight is above 0.
fn weighted(_: Weights, rng: Stream) -> ?;

/// An array's index or a map's key, drawn by weight, or `()` if no weight is above 0.
fn weighted(_: Stream, weights: ?) -> ?;

/// A bag of an array's items, or of the integers below a size. It keeps this stream.
fn bag(_: Stream, size_or_items: ?) -> Bag;

/// A bag of an array's items, or of the integers below a size. It keeps this stream.
fn bag(_: Stream, size_or_items: ?, saved: String) -> Bag;

/// The next item. Each comes once before any comes again.
fn draw(_: Bag) -> ?;

/// The bag's order and its place in the cycle, for `bag` to restore. Save its stream too.
fn capture(_: Bag) -> String;

/// An independent seed, named by integers or strings.
fn child(_: Seed) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?) -> Seed;

/// An independent seed, named by integers or strings.
fn child(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?, key8: ?) -> Seed;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?) -> Stream;

/// A new stream, at its start, for the child with these keys.
fn stream(_: Seed, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?, key8: ?) -> Stream;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?, key4: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?) -> ?;

/// The map's key that these keys choose by weight. A new entry changes only what becomes it.
fn choose(_: Seed, weights: Map, key1: ?, key2: ?, key3: ?, key4: ?, key5: ?, key6: ?, key7: ?, key8: ?) -> ?;

/// The float at these coordinates, from 0 up to, but not including, 1.
fn float_at(_: Seed, c1: int) -> float;

/// The float at these coordinates, from 0 up to, but not including, 1.
fn float_at(_: Seed, c1: int, c2: int) -> float;

/// The float at these coordinates, from 0 up to, but not including, 1.
fn float_at(_: Seed, c1: int, c2: int, c3: int) -> float;

/// The float at these coordinates, from 0 up to, but not including, 1.
fn float_at(_: Seed, c1: int, c2: int, c3: int, c4: int) -> float;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, lo: int, hi: int, c1: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, lo: int, hi: int, c1: int, c2: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, lo: int, hi: int, c1: int, c2: int, c3: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, lo: int, hi: int, c1: int, c2: int, c3: int, c4: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, range: ?, c1: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, range: ?, c1: int, c2: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, range: ?, c1: int, c2: int, c3: int) -> int;

/// The integer at these coordinates, from `lo` to `hi`, both included, or from a range.
fn int_at(_: Seed, range: ?, c1: int, c2: int, c3: int, c4: int) -> int;

/// `float_at` for each cell of a rectangle, row by row, in one flat array.
fn grid_at(_: Seed, x: int, y: int, width: int, height: int) -> Array;

/// The seed as a signed decimal, which `seed` reads back.
fn to_string(_: Seed) -> String;

/// The seed as a signed decimal, which `seed` reads back.
fn to_debug(_: Seed) -> String;

/// Whether the other value is an equal seed.
op ==(Seed, ?) -> bool;

/// Whether the other value is anything but an equal seed.
op !=(Seed, ?) -> bool;

/// The total of one roll.
fn roll(_: Stream, dice_or_text: ?) -> int;

/// The same roll as `roll`, as its `total` and an array of `dice`.
fn roll_details(_: Stream, dice_or_text: ?) -> Map;

/// Exact odds: `min`, `max`, `mean`, and `outcomes` with `value`, `probability`, `at_least`.
fn odds(_: Dice) -> Map;

/// No roll is less than this.
fn min(_: Dice) -> int;

/// No roll is less than this.
fn get min(_: Dice) -> int;

/// No roll is greater than this.
fn max(_: Dice) -> int;

/// No roll is greater than this.
fn get max(_: Dice) -> int;

/// Text that `dice` reads back as the same dice.
fn to_string(_: Dice) -> String;

/// Text that `dice` reads back as the same dice.
fn to_debug(_: Dice) -> String;

/// Whether the other value is the same expression.
op ==(Dice, ?) -> bool;

/// Whether the other value is anything but the same expression.
op !=(Dice, ?) -> bool;

module sameseed {
    /// A PCG32 stream, from integers or their decimal text. The sequence defaults to 1.
    fn pcg(seed: ?) -> Stream;

    /// A PCG32 stream, from integers or their decimal text. The sequence defaults to 1.
    fn pcg(seed: ?, sequence: ?) -> Stream;

    /// A xoshiro128** stream from the seed's low 32 bits. With no seed, it differs each time.
    fn xoshiro() -> Stream;

    /// A xoshiro128** stream from the seed's low 32 bits. With no seed, it differs each time.
    fn xoshiro(seed: ?) -> Stream;

    /// A stream that carries on from the text that `capture` gave.
    fn restore(saved: String) -> Stream;

    /// Prepares an array or a map of weights, so that `weighted` takes constant time.
    fn weights(weights: ?) -> Weights;

    /// The seed of a world, from a number or from a phrase that a player typed.
    fn seed(integer_or_text: ?) -> Seed;

    /// The 32-bit whisky hash. Under `only_i32`, it is the signed integer with those bits.
    fn whisky(input1: int) -> int;

    /// The 32-bit whisky hash. Under `only_i32`, it is the signed integer with those bits.
    fn whisky(input1: int, input2: int) -> int;

    /// The 32-bit whisky hash. Under `only_i32`, it is the signed integer with those bits.
    fn whisky(input1: int, input2: int, input3: int) -> int;

    /// The 32-bit whisky hash. Under `only_i32`, it is the signed integer with those bits.
    fn whisky(input1: int, input2: int, input3: int, input4: int) -> int;

    /// The 32-bit whisky hash. Under `only_i32`, it is the signed integer with those bits.
    fn whisky(input1: int, input2: int, input3: int, input4: int, input5: int) -> int;

    /// Parses dice such as `4d6kh3 + 2`, to roll many times or to find their odds.
    fn dice(text: String) -> Dice;
}
