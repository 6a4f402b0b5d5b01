-- Runs the suite in a stock interpreter, from the repository's root:
--   lua lua-random/tests/run.lua lua-random/tests/suite/*.lua
local function read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

local t = assert(loadfile("lua-random/tests/harness.lua"))(read, io.stdout)

local function globals()
  local copy = {}
  for name, value in pairs(_G) do
    copy[name] = tostring(value)
  end
  return { copy, math.random, math.randomseed }
end

local before = globals()
local sameseed = require "sameseed"
t.test("require sets no global and leaves math.random alone", function()
  t.equal(globals(), before)
end)

assert(select("#", ...) > 0, "name the files to run")
for _, path in ipairs({ ... }) do
  assert(loadfile(path))(sameseed, t)
end
print(t.finish())
