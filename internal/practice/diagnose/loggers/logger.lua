-- Paste this at the top of main.lua. Start love.update with
--     logStart = love.timer.getTime()
-- and end love.draw with the position that you drew:
--     logFrame(x, y)   -- add cameraX if you took that off x
-- Choose an object that glides or swings by itself, and leave the keys alone.
-- The game will stall now and then, on purpose. After 10 s it writes the file:
--     fixstep diagnose fixstep-log.csv
local logRows, logFirst, logStallAt = { "time,x,y,camera_x,stall" }, nil, 1

function logFrame(x, y, cameraX)
  if not (logRows and logStart) then return end
  logFirst = logFirst or logStart
  local now = logStart - logFirst
  table.insert(logRows, ("%.6f,%.6f,%.6f,%.6f,%d"):format(now, x, y, cameraX or 0, now > logStallAt and 1 or 0))
  if now > 10 then
    local file = assert(io.open("fixstep-log.csv", "w"))
    file:write(table.concat(logRows, "\n"), "\n")
    file:close()
    logRows = nil
  elseif now > logStallAt then
    logStallAt = now + 1 + 0.6 * math.random()
    love.timer.sleep(0.11)
  end
end
