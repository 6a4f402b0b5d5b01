-- Wraps a stream's commonest methods so that LuaJIT keeps their callers' loops compiled.
-- A wrapper handles only good arguments of 32 bits. Anything else goes to the C function, by a
-- tail call so that its error has the same text and line.
local methods, int_address, unit_address = ...

-- Every global is read here, as the module opens. An error leaves the C functions in place.
local loaded, pcall, select, type = package.loaded, pcall, select, type
local tobit = loaded.bit.tobit
if not (pcall and select and type and tobit and loaded.jit.status() and (loaded.ffi or package.preload.ffi)) then
  return
end

local ffi = require "ffi"
local draw_int = ffi.cast("double (*)(void *, int32_t, int32_t)", int_address)
local draw_unit = ffi.cast("double (*)(void *)", unit_address)
local c_int, c_float, c_random = methods.int, methods.float, methods.random
local c_roller = methods.roller

-- The FFI would pass on any userdata's address, and a metatable can be forged. So `enrol` puts each
-- stream here as it is made. Checking on first use would put a C call in whichever trace met it.
local streams = setmetatable({}, { __mode = "k" })

local function is_int32(value)
  return type(value) == "number" and tobit(value) == value
end

---@return number? value nil if nothing was drawn
local function try_int(self, lo, hi)
  if streams[self] and is_int32(lo) and is_int32(hi) then
    local value = draw_int(self, lo, hi)
    if value == value then
      return value
    end
  end
end

function methods.int(self, lo, hi)
  local value = try_int(self, lo, hi)
  if value then
    return value
  end
  return c_int(self, lo, hi)
end

function methods.float(self, ...)
  if select("#", ...) == 0 and streams[self] then
    return (draw_unit(self))
  end
  return c_float(self, ...)
end

function methods.random(self, ...)
  local count, m, n = select("#", ...), ...
  local value = count == 0 and streams[self] and draw_unit(self)
    or count == 1 and try_int(self, 1, m)
    or count == 2 and try_int(self, m, n)
  if value then
    return value
  end
  return c_random(self, ...)
end

function methods.roller(self, lo, hi, ...)
  if is_int32(lo) and is_int32(hi) and pcall(c_roller, self, lo, hi, ...) then
    return function()
      return (draw_int(self, lo, hi))
    end
  end
  return c_roller(self, lo, hi, ...)
end

return streams
