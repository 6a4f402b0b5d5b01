-- With no window and no sound, LÖVE needs no display.
function love.conf(settings)
  for name in pairs(settings.modules) do
    settings.modules[name] = name == "math"
  end
end
