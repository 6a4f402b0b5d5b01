-- Deals pieces from a bag of seven, saves in mid-bag, and shows that the loaded game goes on alike.
local sameseed = require "sameseed"

local PIECES = { "I", "J", "L", "O", "S", "T", "Z" }

local function deal(bag, count)
  local pieces = {}
  for index = 1, count do
    pieces[index] = bag:draw()
  end
  return table.concat(pieces, " ")
end

local rng = sameseed.pcg(1984)
local bag = rng:bag(PIECES)
print("Dealt:      " .. deal(bag, 10))

local saved_stream, saved_bag = rng:capture(), bag:capture()
print("Saved:      " .. saved_stream)
print("            " .. saved_bag)
print("Playing on: " .. deal(bag, 11))

local loaded = assert(sameseed.restore(saved_stream))
print("Loaded:     " .. deal(assert(loaded:bag(PIECES, saved_bag)), 11))
