-- Fits Lua's standard libraries to a session: printing goes to its output, and nothing ends or
-- corrupts the process. Returns the metatable of what `os.exit` raises.
local write = ...
local concat, error, select, setmetatable, tostring = table.concat, error, select, setmetatable, tostring

local function emit(text)
  local failure = write(text)
  if failure then
    error(failure, 0)
  end
end

function print(...)
  local texts = { ... }
  for index = 1, select("#", ...) do
    texts[index] = tostring(texts[index])
  end
  emit(concat(texts, "\t") .. "\n")
end

local stdout, current_output, file_methods = io.stdout, io.output, getmetatable(io.stdout).__index
local write_file = file_methods.write

function file_methods.write(file, ...)
  if file ~= stdout then
    return write_file(file, ...)
  end
  emit(concat({ ... }, "", 1, select("#", ...)))
  return file
end

function io.write(...)
  return current_output():write(...)
end

local Exit = {}

function os.exit(status)
  error(setmetatable({ status = status == false and 1 or tonumber(status) or 0 }, Exit))
end

debug = { getinfo = debug.getinfo, traceback = debug.traceback }
package.loaded.debug = debug
-- The last two searchers load C modules.
package.loadlib, package.searchers[3], package.searchers[4] = nil, nil, nil

return Exit
