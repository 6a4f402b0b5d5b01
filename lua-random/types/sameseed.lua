---@meta sameseed

---Random numbers that repeat: one seed gives the same results in every Lua and every release.
---@class sameseed
sameseed = {}

---A seed, an integer, or its decimal text where this Lua's numbers cannot hold it.
---@alias sameseed.Bits integer|string|sameseed.Seed

---A name. `3`, `3.0` and `"3"` are one key.
---@alias sameseed.Key integer|string

---A repeatable sequence of random numbers. Assigning or passing it never copies it.
---@class sameseed.Stream
local Stream = {}

---Randomness with no state, by name and by place. Seeds compare by value.
---@class sameseed.Seed
local Seed = {}

---Gives every item once before it gives any again.
---@class sameseed.Bag
local Bag = {}

---Weights that were checked once, for many draws by `weighted`.
---@class sameseed.Weights

---A parsed dice expression.
---@class sameseed.Dice
local Dice = {}

---@class sameseed.Roll
---@field total integer
---@field dice sameseed.Die[] In the order rolled.

---@class sameseed.Die
---@field term integer Which dice term it belongs to, from 1.
---@field sides integer
---@field faces integer[] The faces that count: several only under `!!`.
---@field discarded integer[] The faces that `ro` threw away.
---@field value integer The sum of its faces.
---@field score integer What it adds to its term: 0 if dropped, and 1 or 0 under a final test.
---@field kept boolean
---@field rerolled boolean
---@field exploded boolean

---@class sameseed.Odds
---@field min integer
---@field max integer
---@field mean number
---@field outcomes sameseed.Outcome[] By ascending value.

---@class sameseed.Outcome
---@field value integer
---@field probability number
---@field at_least number The probability of this value or a higher one.

---A PCG32 stream from all 64 bits of `seed`. This is the usual choice.
---@param seed sameseed.Bits
---@param sequence? sameseed.Bits 1 by default.
---@return sameseed.Stream
function sameseed.pcg(seed, sequence) end

---A xoshiro128** stream from the low 32 bits of `seed`. With no seed, it differs each time.
---@param seed? sameseed.Bits
---@return sameseed.Stream
function sameseed.xoshiro(seed) end

---The stream that `capture` saved, or nil and the reason.
---@param text string
---@return sameseed.Stream?
---@return string? message
function sameseed.restore(text) end

---Prepares weights for `weighted`, which then picks the same in constant time.
---@param weights number[]|table<sameseed.Key, number>
---@return sameseed.Weights
function sameseed.weights(weights) end

---Parses an expression such as `4d6kh3`, or gives nil and the reason.
---@param text string
---@return sameseed.Dice?
---@return string? message
function sameseed.dice(text) end

---A seed from a number or a typed phrase, or nil and the reason.
---@param value integer|string|sameseed.Seed
---@return sameseed.Seed?
---@return string? message
function sameseed.seed(value) end

---The whisky hash of one to five integers, from 0 to 2^32 - 1.
---@param a integer
---@param b? integer
---@param c? integer
---@param d? integer
---@param e? integer
---@return integer
function sameseed.whisky(a, b, c, d, e) end

---An integer from `lo` to `hi`, both included.
---@param lo integer
---@param hi integer
---@return integer
function Stream:int(lo, hi) end

---A number from `lo` up to but not including `hi`; by default, from 0 up to 1.
---@param lo number
---@param hi number
---@return number
---@overload fun(self: sameseed.Stream): number
function Stream:float(lo, hi) end

---Shaped like `math.random`: `float()`, `int(1, m)` or `int(m, n)`.
---@param m integer
---@param n integer
---@return integer
---@overload fun(self: sameseed.Stream): number
---@overload fun(self: sameseed.Stream, m: integer): integer
function Stream:random(m, n) end

---A function that draws `int(lo, hi)` from this stream.
---@param lo integer
---@param hi integer
---@return fun(): integer
function Stream:roller(lo, hi) end

---True with the given probability.
---@param probability number From 0 to 1.
---@return boolean
function Stream:chance(probability) end

---A normally distributed number; by default, with mean 0 and standard deviation 1.
---@param mean number
---@param sd number
---@return number
---@overload fun(self: sameseed.Stream): number
function Stream:normal(mean, sd) end

---The results of `count` calls of `int(lo, hi)`.
---@param count integer
---@param lo integer
---@param hi integer
---@return integer[]
function Stream:ints(count, lo, hi) end

---The results of `count` calls of `float()`.
---@param count integer
---@return number[]
function Stream:floats(count) end

---One of the items, or nil if there are none.
---@generic T
---@param list T[]
---@return T?
function Stream:pick(list) end

---A new list of the items at `count` different places.
---@generic T
---@param list T[]
---@param count integer
---@return T[]
function Stream:sample(list, count) end

---Shuffles the list in place, and returns it.
---@generic T
---@param list T[]
---@return T[]
function Stream:shuffle(list) end

---An index or key, chosen in proportion to its weight, or nil if the weights add up to 0.
---@param weights number[]|table<sameseed.Key, number>|sameseed.Weights
---@return sameseed.Key?
function Stream:weighted(weights) end

---A bag of a list's items, or of 1 to `contents`, that draws from this stream.
---With `saved`, it carries on from there, or gives nil and the reason.
---@param contents integer|any[]
---@return sameseed.Bag
---@overload fun(self: sameseed.Stream, contents: integer|any[], saved: string): sameseed.Bag?, string?
function Stream:bag(contents) end

---The total of one roll.
---@param dice string|sameseed.Dice
---@return integer
function Stream:roll(dice) end

---The roll that `roll` would make, die by die.
---@param dice string|sameseed.Dice
---@return sameseed.Roll
function Stream:roll_details(dice) end

---The stream's state, as text for `sameseed.restore`.
---@return string
function Stream:capture() end

---A separate stream that will give the same numbers.
---@return sameseed.Stream
function Stream:copy() end

---Moves the stream by that many 32-bit words, back if negative, and returns it.
---@param words integer
---@return sameseed.Stream
function Stream:advance(words) end

---The next item.
---@return any
function Bag:draw() end

---The bag's place in its cycle, as text for `bag`. Save its stream as well.
---@return string
function Bag:capture() end

---An unrelated seed for each path of keys.
---@param ... sameseed.Key
---@return sameseed.Seed
function Seed:child(...) end

---A new PCG32 stream for that path of keys.
---@param ... sameseed.Key
---@return sameseed.Stream
function Seed:stream(...) end

---The number from 0 up to 1 at one to four coordinates.
---@param x integer
---@param y? integer
---@param z? integer
---@param w? integer
---@return number
function Seed:float_at(x, y, z, w) end

---The integer from `lo` to `hi` at one to four coordinates.
---@param lo integer
---@param hi integer
---@param x integer
---@param y? integer
---@param z? integer
---@param w? integer
---@return integer
function Seed:int_at(lo, hi, x, y, z, w) end

---`float_at` for each cell of a rectangle, row by row, in one flat list.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return number[]
function Seed:grid_at(x, y, width, height) end

---A key, chosen by weight for that path of keys, or nil if no weight is positive.
---Adding an entry changes only the results that become that entry.
---@generic K
---@param weights table<K, number>
---@param ... sameseed.Key
---@return K?
function Seed:choose(weights, ...) end

---The lowest total.
---@return integer
function Dice:min() end

---The highest total.
---@return integer
function Dice:max() end

---The exact odds of each total.
---@return sameseed.Odds
function Dice:odds() end

return sameseed
