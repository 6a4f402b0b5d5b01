-- Runs a script and finds the line of its error.
--
-- A script runs in a coroutine, whose stack outlasts an error. A message handler would not do:
-- Lua calls none when memory runs out.
local show, Exit, max_memory_mib = ...
local create, resume, status, close = coroutine.create, coroutine.resume, coroutine.status, coroutine.close
local getinfo, getmetatable, load, pcall = debug.getinfo, getmetatable, load, pcall
local tonumber, tostring, type = tonumber, tostring, type

local NAME, POSITION = "=script", "^script:(%d+): (.*)$"
-- Reaching a frame takes time in proportion to its depth.
local SEARCHED_LEVELS = 1000
local OUT_OF_MEMORY = ("the script is over the limit of %d MiB of memory"):format(max_memory_mib)
local LIMITS = {
  ["not enough memory"] = OUT_OF_MEMORY,
  ["resulting string too large"] = OUT_OF_MEMORY,
  ["stack overflow"] = "calls are nested over the limit of 1000000 stack slots",
  ["C stack overflow"] = "brackets, blocks or callbacks are nested over the limit of 200 levels",
}

local host = {}
local thread
local sources_run = 0

-- Lua gives no line for text that nests too deeply, so this counts the lines that it has read.
local function compile(source)
  local next_line, count = source:gmatch("[^\n]*\n?"), 0
  -- Without `pcall`, the caller's message handler would add a traceback to that error.
  local _, chunk, message = pcall(load, function()
    count = count + 1
    return next_line()
  end, NAME, "t")
  return chunk, message, count
end

local function start(finish, chunk, message, line)
  if not chunk then
    return false, message, line
  end
  sources_run = sources_run + 1
  thread = create(function() return finish(chunk()) end)
  return resume(thread)
end

function host.run(source)
  return start(function() return "" end, compile((source:gsub("^#[^\n]*", ""))))
end

function host.eval(source)
  local expression = compile("return " .. source)
  if expression then
    return start(show, expression)
  end
  return start(show, compile(source))
end

function host.is_incomplete(source)
  local expression, as_expression = compile("return " .. source)
  local statement, as_statement = compile(source)
  return not (expression or statement) and (as_expression:find("<eof>$") or as_statement:find("<eof>$")) ~= nil
end

-- The innermost line of the script that was running. Functions from earlier sources have the
-- same name, so after the first, only a line of the main chunk is sure to be this one's.
local function running_line()
  for level = 0, SEARCHED_LEVELS do
    local frame = getinfo(thread, level, "Sl")
    if not frame then
      break
    elseif frame.source == NAME and (sources_run == 1 or frame.what == "main") then
      return frame.currentline
    end
  end
end

local function describe(raised)
  if type(raised) == "string" then
    return raised
  end
  local ok, text = pcall(show, raised)
  return ok and text or "an error that is a " .. type(raised)
end

local function explain(raised, compiled_line)
  if getmetatable(raised) == Exit then
    local is_success = raised.status == 0
    return is_success, is_success and "" or "the script exited with status " .. tostring(raised.status), running_line()
  end
  local message = describe(raised)
  local line, cause = message:match(POSITION)
  local is_ours = compiled_line or sources_run == 1
  line = is_ours and tonumber(line) or compiled_line or running_line()
  cause = cause or message
  -- Each `coroutine.wrap` on the way out adds a position.
  return false, LIMITS[cause:match("^.*:%d+: (.*)$") or cause] or cause, line
end

-- Takes what `run` or `eval` gave, and gives success, the value or message, and the line.
function host.conclude(ok, result, line)
  if ok and status(thread) == "suspended" then
    return explain("attempt to yield from outside a coroutine")
  elseif ok then
    return true, result
  end
  return explain(result, line)
end

-- Closes the to-be-closed variables that an error left open.
function host.finish()
  if thread then
    close(thread)
    thread = nil
  end
end

return host
