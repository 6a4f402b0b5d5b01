-- In this folder: `lua5.4 main.lua ROW ROUNDS` or `love . ROW ROUNDS`.
local race = require "race"

if not love then
  return race(...)
end

-- LÖVE's own handler exits with 0 when it has no window.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.run()
  race(arg[#arg - 1], arg[#arg])
  return function() return 0 end
end
