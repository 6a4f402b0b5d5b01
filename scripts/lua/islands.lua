-- Draws part of an endless sea. Each cell depends only on the seed and its place, so any part
-- can be drawn at any time, and the edges agree.
local sameseed = require "sameseed"

local world = assert(sameseed.seed("salt and thunder"))
local heights, sites = world:child("height"), world:child("sites")
local SITES = { ["#"] = 6, ["$"] = 1, ["?"] = 3 }

local function between(a, b, share)
  return a + (b - a) * share * share * (3 - 2 * share)
end

-- Blends the values at the four nearest corners of a lattice.
local function noise(x, y, spacing)
  local column, row = math.floor(x / spacing), math.floor(y / spacing)
  local corners = heights:child(spacing):grid_at(column, row, 2, 2)
  local across, down = x / spacing - column, y / spacing - row
  return between(between(corners[1], corners[2], across), between(corners[3], corners[4], across), down)
end

local function tile(x, y)
  local height = 0.7 * noise(x, 2 * y, 12) + 0.3 * noise(x, 2 * y, 4)
  if height < 0.52 then
    return "~"
  elseif sites:int_at(1, 40, x, y) == 1 then
    return sites:choose(SITES, x, y)
  end
  return height < 0.6 and "." or height < 0.72 and '"' or "^"
end

for y = -9, 8 do
  local row = {}
  for x = -36, 35 do
    row[#row + 1] = tile(x, y)
  end
  print(table.concat(row))
end
print('~ sea   . sand   " grass   ^ hills   # village   ? ruin   $ treasure')
