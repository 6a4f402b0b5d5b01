-- Every row of tests/known-answers.txt, whose header explains the format.
local sameseed, t = ...

local function split(text, separator)
  local parts = {}
  for part in (text .. separator):gmatch("(.-)" .. separator) do
    parts[#parts + 1] = part
  end
  return parts
end

local function literal(text)
  if text == "-9223372036854775808" and t.has_integers then
    return math.mininteger -- Lua reads this one as a float.
  end
  return text:match('^"(.*)"$') or assert(tonumber(text), text)
end

-- A call's name and arguments. Weights by key become one table, which comes first.
local function parse(call)
  local name, inside = call:match("^([%w_]+)%((.*)%)$")
  local arguments, keyed = {}, {}
  for _, text in ipairs(inside == "" and {} or split(inside, ", ")) do
    local key, weight = text:match("^(.+)=(%d+)$")
    if key then
      keyed[literal(key)] = literal(weight)
      arguments[1] = keyed
    else
      arguments[#arguments + 1] = literal(text)
    end
  end
  return name, arguments
end

local function from_zero(count)
  return t.list(count, function(index) return index - 1 end)
end

local function index(position)
  return position and position - 1 or "none"
end

local calls = {
  word = function(rng) return rng:int(0, 4294967295) end,
  unit = function(rng) return rng:float() end,
  chance = function(rng, probability) return rng:chance(probability) and 1 or 0 end,
  weighted = function(rng, ...) return index(rng:weighted({ ... })) end,
  prepared = function(rng, ...) return index(rng:weighted(sameseed.weights({ ... }))) end,
  keyed = function(rng, weights) return rng:weighted(weights) end,
  prepared_keyed = function(rng, weights) return rng:weighted(sameseed.weights(weights)) end,
  pick = function(rng, size) return rng:pick(from_zero(size)) end,
  shuffle = function(rng, size) return rng:shuffle(from_zero(size)) end,
  sample = function(rng, size, count) return rng:sample(from_zero(size), count) end,
  bag = function(rng, size, draws)
    local bag = rng:bag(size)
    local results = t.list(draws, function() return index(bag:draw()) end)
    results[draws + 1] = bag:capture()
    return results
  end,
  parse_seed = function(_, text) return sameseed.seed(text) end,
  whisky = function(_, ...) return sameseed.whisky(...) end,
}
for name in ([[capture int float normal ints floats roll advance copy
               child stream float_at int_at grid_at choose]]):gmatch("%S+") do
  calls[name] = function(receiver, ...) return receiver[name](receiver, ...) end
end

local function start(text)
  if text ~= "-" then
    local name, arguments = parse(text)
    return assert(sameseed[name](t.unpack(arguments)))
  end
end

local function check(row)
  local origin, call, times, expected, words, final = t.unpack(split(row, " | "))
  local receiver = start(origin)
  local name, arguments = parse(call)
  local action = assert(calls[name], "unknown call " .. name)

  for _, argument in ipairs(arguments) do
    if not t.has_integers and type(argument) == "number" and math.abs(argument) >= 2 ^ 53 then
      t.raises("too large to be exact", action, receiver, t.unpack(arguments))
      return t.equal(tostring(receiver), tostring(start(origin)))
    end
  end

  local found = {}
  for _ = 1, tonumber(times) do
    local result = action(receiver, t.unpack(arguments))
    for _, value in ipairs(type(result) == "table" and result or { result }) do
      found[#found + 1] = value
    end
  end
  expected = split(expected, " ")
  t.equal(#found, #expected)
  for place, value in ipairs(found) do
    if type(value) == "number" then
      t.equal(value, tonumber(expected[place]))
    else
      t.equal(tostring(value), expected[place])
    end
  end
  if final then
    t.equal(receiver:capture(), final)
    t.equal(start(origin):advance(tonumber(words)):capture(), final)
  end
end

local rows = 0
for row in t.read("tests/known-answers.txt"):gmatch("[^\r\n]+") do
  if row:sub(1, 1) ~= "#" then
    rows = rows + 1
    t.test(row, function() check(row) end)
  end
end

t.test("the runner finds rows, and fails on a wrong one", function()
  assert(rows >= 100)
  t.raises("expected 5, not 4", check, "pcg(42, 54) | int(1, 6) | 1 | 5")
  t.raises("expected 2, not 1", check, "pcg(42, 54) | int(1, 6) | 1 | 4 4")
  t.raises('expected "elsewhere"', check, "pcg(42, 54) | int(1, 6) | 1 | 4 | 1 | elsewhere")
  t.raises("unknown call spin", check, "pcg(42, 54) | spin() | 1 | 4")
end)
