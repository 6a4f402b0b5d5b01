-- A vault of eight chests, filled from a seed. Right and Left change the seed, and Esc leaves.
-- They hold what the Blitz chests hold for the same seed.
--
--   love scripts/love
--   love scripts/love --screenshot OUT.png [KEY…]    presses the keys, saves a frame, and stops
local sameseed = require "sameseed"
local draw_vault = require "vault"

local LOOT = {
  { name = "coins", weight = 60, amount = "1d46 + 4" },
  { name = "potions", weight = 25, amount = "1d3 + 1" },
  { name = "sword", weight = 10 },
  { name = "crown", weight = 5 },
}

local weights = {}
for index, loot in ipairs(LOOT) do
  weights[index] = loot.weight
end

local seed, chests

-- All the randomness is here: one new stream, and the same calls in the same order.
local function fill(new_seed)
  seed, chests = new_seed, {}
  local rng, captions = sameseed.pcg(seed), {}
  for index = 1, 8 do
    local loot = LOOT[rng:weighted(weights)]
    captions[index] = (loot.amount and rng:roll(loot.amount) or "a") .. " " .. loot.name
    chests[index] = { loot = loot, caption = captions[index] }
  end
  print("Seed " .. seed .. ": " .. table.concat(captions, ", "))
end

function love.keypressed(key)
  if key == "right" then
    fill(seed + 1)
  elseif key == "left" and seed > 1 then
    fill(seed - 1)
  elseif key == "escape" then
    love.event.quit()
  end
end

local function save_frame_and_quit(path)
  love.graphics.captureScreenshot(function(frame)
    local file = assert(io.open(path, "wb"))
    assert(file:write(frame:encode("png"):getString()))
    assert(file:close())
    love.event.quit()
  end)
end

function love.load(arguments)
  fill(1)
  if arguments[1] == "--screenshot" then
    for index = 3, #arguments do
      love.keypressed(arguments[index]:lower())
    end
    save_frame_and_quit(assert(arguments[2], "--screenshot needs a file name"))
  end
end

function love.draw()
  draw_vault(seed, chests, LOOT)
end
