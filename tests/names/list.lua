-- Prints the names that Lua scripts can see, for .ci/compatibility. It reads words to try as methods.
local sameseed = require("sameseed")

local function show_fields(prefix, fields)
  for name, value in pairs(fields) do
    print(("%s.%s is a %s"):format(prefix, name, type(value)))
  end
end

local rng, dice = sameseed.pcg(1), sameseed.dice("d6")
local objects = { stream = rng, dice = dice, bag = rng:bag(1), seed = sameseed.seed(1) }
for word in io.lines() do
  for class, object in pairs(objects) do
    if object[word] then
      print(class .. ":" .. word)
    end
  end
end

show_fields("sameseed", sameseed)
show_fields("roll", rng:roll_details(dice))
show_fields("die", rng:roll_details(dice).dice[1])
show_fields("odds", dice:odds())
show_fields("outcome", dice:odds().outcomes[1])
