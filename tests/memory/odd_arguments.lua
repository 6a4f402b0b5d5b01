-- Calls everything in the module with good and bad arguments, for a memory checker to watch.
local sameseed = require("sameseed")
local unpack = table.unpack or unpack

local rng = sameseed.pcg(42, 54)
assert(table.concat(rng:ints(8, 1, 6), " ") == "4 4 3 2 2 5 6 4")

local world, dice, bag = sameseed.seed(42), sameseed.dice("4d6ro1!kh3"), rng:bag({ "a", "b", "c" })
local loot = { coins = 60, potion = 25, [3] = 1 }

-- Each is the receiver's name, the function's, and arguments that it accepts.
local CALLS = {
  { "sameseed", "pcg", 42, "54" }, { "sameseed", "xoshiro", 42 }, { "sameseed", "restore", rng:capture() },
  { "sameseed", "weights", loot }, { "sameseed", "dice", "2d6" }, { "sameseed", "seed", "purple monkey" },
  { "sameseed", "whisky", 1, 2 },
  { "rng", "int", 1, 6 }, { "rng", "float", 1, 6 }, { "rng", "random", 1, 6 }, { "rng", "roller", 1, 6 },
  { "rng", "chance", 0.5 }, { "rng", "normal", 0, 1 }, { "rng", "ints", 70, 1, 6 }, { "rng", "floats", 70 },
  { "rng", "pick", { "a", "b" } }, { "rng", "sample", { "a", "b", "c" }, 2 }, { "rng", "shuffle", { "a", "b" } },
  { "rng", "weighted", { 1, 2 } }, { "rng", "weighted", loot }, { "rng", "weighted", sameseed.weights(loot) },
  { "rng", "bag", 2, "shuffle-bag-v1:1:1,0" }, { "rng", "bag", { "a", "b" } },
  { "rng", "roll", dice }, { "rng", "roll_details", "3d4!!" },
  { "rng", "capture" }, { "rng", "copy" }, { "rng", "advance", -5 },
  { "bag", "draw" }, { "bag", "capture" }, { "dice", "odds" }, { "dice", "min" }, { "dice", "max" },
  { "world", "child", "loot", 3 }, { "world", "stream", "loot", 3 }, { "world", "choose", loot, "chest", 7 },
  { "world", "float_at", 1, 2 }, { "world", "int_at", 1, 6, 3 }, { "world", "grid_at", 0, 0, 9, 3 },
}
local RECEIVERS = { sameseed = sameseed, rng = rng, bag = bag, dice = dice, world = world }

local ODD = {
  -1, 0, 3, 1.5, 2 ^ 40, 2 ^ 63, 1 / 0, 0 / 0, "", "3", "\255\0", ("d"):rep(300), true, print, io.stdout,
  {}, { 1, nil, 3 }, { 1, -2 }, { a = 1, b = "x" }, { [1] = 1, ["1"] = 2 }, { [{}] = 1 },
  setmetatable({}, { __index = error, __len = error, __tostring = error }),
  rng, world, dice, bag, sameseed.weights({ 1 }),
}

local refused = 0
for _, call in ipairs(CALLS) do
  local receiver = RECEIVERS[call[1]]
  local callee, arguments = receiver[call[2]], { unpack(call, 3) }
  if receiver ~= sameseed then
    table.insert(arguments, 1, receiver)
  end
  local count = #arguments
  callee(unpack(arguments))

  -- Each odd value, and then nil, takes each argument's place in turn and the place after them.
  for place = 1, count + 1 do
    local good = arguments[place]
    for odd = 1, #ODD + 1 do
      arguments[place] = ODD[odd]
      local finished, result = pcall(callee, unpack(arguments, 1, math.max(count, place)))
      refused = refused + (finished and 0 or 1)
      if type(result) == "function" then
        result()
      elseif type(result) == "userdata" then
        tostring(result)
      end
    end
    arguments[place] = good
  end
  collectgarbage()
end
assert(refused > #CALLS * #ODD, "too few error paths were taken")
