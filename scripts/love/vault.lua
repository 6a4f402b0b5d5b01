-- Draws the vault. Nothing here is random.
local graphics = love.graphics

local INKS = {
  W = 0xf8f8ff, s = 0xa4b0d0, y = 0xffd048, g = 0xc88e28, r = 0xe84868, p = 0x9660f0,
  b = 0x9c6234, d = 0x704226, k = 0x301c1a,
  wall = 0x161424, panel = 0x26233c, halo = 0x363054,
}

-- A sprite is rows of inks, with a dot for none.
local SPRITES = {
  coins = "...yyy... ..yWyyg.. ..yyyyg.. .yygggyy. yWygyWyyg yyygyyyyg",
  potions = "...bbb... ...sss... ..srrrs.. .srWrrrs. .srrrrrs. ..sssss..",
  sword = "......WW. .....WWs. ..y.WWs.. ...yWs... ..bby.... .yb......",
  crown = "W...W...W y..yyy..y yy.yyy.yy yyyypyyyy yrypppyry ggggggggg",
  lid = ".dddddddddd. ddkkkkkkkkdd dkkkkkkkkkkd dkkkkkkkkkkd dkkkkkkkkkkd",
  box = "gggggyyggggg bgbbbykbbbgb dgdddyydddgd bgbbbbbbbbgb bgbbbbbbbbgb",
}

local font = graphics.newFont(15)

local function ink(name)
  local rgb = INKS[name]
  graphics.setColor(bit.rshift(rgb, 16) / 255, bit.rshift(rgb, 8) % 256 / 255, rgb % 256 / 255)
end

local function sprite(name, centre, top, scale)
  for row in SPRITES[name]:gmatch("%S+") do
    for column, letter in row:gmatch("()(%a)") do
      ink(letter)
      graphics.rectangle("fill", centre + (column - 1 - #row / 2) * scale, top, scale, scale)
    end
    top = top + scale
  end
end

local function text(words, colour, left, top, width, alignment)
  ink(colour)
  graphics.printf(words, font, left, top, width, alignment)
end

local function draw_chest(chest, left, top)
  local centre = left + 80
  ink("panel")
  graphics.rectangle("fill", left, top, 160, 160, 8)
  ink("halo")
  graphics.circle("fill", centre, top + 68, 60)
  if not chest.loot.amount then
    ink("y")
    graphics.rectangle("line", left, top, 160, 160, 8)
  end
  sprite("lid", centre, top + 42, 8)
  sprite(chest.loot.name, centre, top + 34, 8)
  sprite("box", centre, top + 82, 8)
  text(chest.caption, "W", left, top + 134, 160, "center")
end

return function(seed, chests, loot_table)
  ink("wall")
  graphics.rectangle("fill", 0, 0, graphics.getDimensions())
  text("SEED " .. seed, "y", 24, 20, 672, "left")
  text("Left, Right: change seed    Esc: quit", "s", 24, 20, 672, "right")
  for index, chest in ipairs(chests) do
    draw_chest(chest, 24 + (index - 1) % 4 * 171, 56 + math.floor((index - 1) / 4) * 172)
  end
  for index, loot in ipairs(loot_table) do
    local left = 24 + (index - 1) * 171
    sprite(loot.name, left + 30, 408, 2)
    text(loot.name .. " " .. loot.weight .. "%", "s", left + 50, 405, 110, "left")
  end
end
