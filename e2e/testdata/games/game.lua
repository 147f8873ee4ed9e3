-- A student's game for fixstep diagnose: 50 steps a second, on a clock of its own so that no machine is too slow.
-- LOGGER
local virtual, last = 100, 100
love.timer.getTime = function() return virtual end
love.timer.sleep = function(seconds) virtual = virtual + (seconds > 0.001 and seconds or 1 / 60) end
love.timer.step = function()
  local dt = virtual - last
  last = virtual
  return dt
end

local world = love.physics.newWorld(0, 0)
local body = love.physics.newBody(world, 0, 24, "dynamic")
local previous, accumulator = 0, 0
body:setLinearVelocity(173, 0)

function love.update(dt)
  logStart = love.timer.getTime()
  accumulator = accumulator + dt
  while accumulator >= 0.02 do
    previous = body:getX()
    world:update(0.02)
    accumulator = accumulator - 0.02
  end
  if virtual > 110.5 then love.event.quit() end
end

function love.draw()
  local x = BLENDS and previous + (body:getX() - previous) * accumulator / 0.02 or body:getX()
  love.graphics.circle("fill", x % 64, 24, 4)
  logFrame(x, 24)
end

love.window.setMode(64, 48, { vsync = 0 })
