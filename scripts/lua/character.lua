-- Rolls a character from a typed seed, showing each die and how rare each score is.
local sameseed = require "sameseed"

local SKILLS = { "archery", "climbing", "herbs", "lore", "riding", "stealth" }

local hero = assert(sameseed.seed("Grey Wanderer"))
local ability = assert(sameseed.dice("4d6kh3"))

local at_least = {}
for _, outcome in ipairs(ability:odds().outcomes) do
  at_least[outcome.value] = outcome.at_least
end

for _, name in ipairs({ "Strength", "Agility", "Stamina", "Wits", "Resolve", "Charm" }) do
  -- With a stream for each name, a seventh ability would leave these six as they are.
  local roll = hero:stream("ability", name):roll_details(ability)
  local shown = {}
  for index, die in ipairs(roll.dice) do
    shown[index] = (die.kept and " %d " or "(%d)"):format(die.value)
  end
  print(("%-8s %s = %2d   top %4.1f%%"):format(name, table.concat(shown), roll.total, 100 * at_least[roll.total]))
end

local past = hero:stream("past")
print(("Height   %.0f cm"):format(past:normal(172, 9)))
print("Purse    " .. past:roll("(2d6 + 3) * 10") .. " coins")
print("Skills   " .. table.concat(past:sample(SKILLS, 3), ", "))
