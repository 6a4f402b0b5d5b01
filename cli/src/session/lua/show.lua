-- Shows values as a transcript does: the same every time, and as Lua would read them.

local function show_float(float)
  if float ~= float then
    return "nan"
  end
  local text
  for digits = 15, 17 do
    text = ("%." .. digits .. "g"):format(float)
    if tonumber(text) == float then
      break
    end
  end
  return text:find("^-?%d+$") and text .. ".0" or text
end

local function show_string(text)
  local quoted = ("%q"):format(text):gsub("\\\n", "\\n")
  if utf8.len(quoted) then
    return quoted
  end
  return (quoted:gsub("[\128-\255]", function(byte) return "\\" .. byte:byte() end))
end

local show

local function show_table(value, enclosing)
  local items, fields = {}, {}
  while rawget(value, #items + 1) ~= nil do
    items[#items + 1] = show(value[#items + 1], enclosing)
  end
  for key, item in next, value do
    if not (math.type(key) == "integer" and items[key]) then
      local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
      local name = is_name and key or "[" .. show(key, enclosing) .. "]"
      fields[#fields + 1] = name .. " = " .. show(item, enclosing)
    end
  end
  table.sort(fields)
  table.move(fields, 1, #fields, #items + 1, items)
  return "{" .. table.concat(items, ", ") .. "}"
end

function show(value, enclosing)
  local metatable = getmetatable(value)
  if type(value) == "string" then
    return show_string(value)
  elseif math.type(value) == "float" then
    return show_float(value)
  elseif type(value) ~= "table" or type(metatable) == "table" and metatable.__tostring then
    return tostring(value)
  elseif enclosing[value] then
    return "{...}"
  end
  enclosing[value] = true
  local text = show_table(value, enclosing)
  enclosing[value] = nil
  return text
end

return function(...)
  local texts = { ... }
  for index = 1, select("#", ...) do
    texts[index] = show(texts[index], {})
  end
  return table.concat(texts, "\t")
end
