function love.conf(settings)
  settings.window.title = "sameseed: chests"
  settings.window.width, settings.window.height = 720, 440
  settings.modules.audio = false
end
