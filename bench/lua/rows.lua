-- Each side of a row is a function that does its job `calls` times.
local sameseed = require "sameseed"

-- Compiles a loop of its own for each side, so that no helper's call is timed.
local function summing(setup, expression)
  local source = "local sameseed = ... return function(calls) %s local sum = 0 "
    .. "for _ = 1, calls do sum = sum + %s end return sum end"
  return assert(load(source:format(setup, expression)))(sameseed)
end

local STREAM = "local rng = sameseed.pcg(42)"
local rng = sameseed.pcg(42)

local deck, weights, total = {}, {}, 0
for card = 1, 1000 do
  deck[card] = card
end
for entry = 1, 100 do
  weights[entry] = rng:int(1, 100)
  total = total + weights[entry]
end
local prepared = sameseed.weights(weights)

local function shuffle(list)
  for i = #list, 2, -1 do
    local j = math.random(i)
    list[i], list[j] = list[j], list[i]
  end
end

local function fill(count)
  local rolls = {}
  for i = 1, count do
    rolls[i] = math.random(1, 6)
  end
  return rolls
end

local function scan(list, sum)
  local left = math.random() * sum
  for i = 1, #list do
    left = left - list[i]
    if left < 0 then
      return i
    end
  end
  return #list
end

local function repeating(job)
  return function(calls)
    for _ = 1, calls do
      job()
    end
  end
end

return {
  int = { ours = summing(STREAM, "rng:int(1, 6)"), peer = summing("", "math.random(1, 6)") },
  float = { ours = summing(STREAM, "rng:float()"), peer = summing("", "math.random()") },
  roller = {
    ours = summing("local d6 = sameseed.pcg(42):roller(1, 6)", "d6()"),
    peer = summing("local random = math.random", "random(1, 6)"),
  },
  -- Lua has no empty C function. `math.type` comes close, and a file stands in for the stream.
  floor = {
    ours = summing("getmetatable(io.stdin).__index.empty = math.type local file = io.stdin", "(file:empty(1, 6) or 1)"),
    peer = summing("", "math.random(1, 6)"),
  },
  shuffle = {
    ours = repeating(function() rng:shuffle(deck) end),
    peer = repeating(function() shuffle(deck) end),
  },
  ints = {
    ours = repeating(function() return rng:ints(10000, 1, 6) end),
    peer = repeating(function() return fill(10000) end),
  },
  weights = {
    ours = function(calls)
      local stream, entries, sum = rng, prepared, 0
      for _ = 1, calls do
        sum = sum + stream:weighted(entries)
      end
      return sum
    end,
    peer = function(calls)
      local sum = 0
      for _ = 1, calls do
        sum = sum + scan(weights, total)
      end
      return sum
    end,
  },
  love = {
    ours = summing(STREAM, "rng:int(1, 6)"),
    peer = summing("local rng = love.math.newRandomGenerator(42)", "rng:random(1, 6)"),
  },
}
