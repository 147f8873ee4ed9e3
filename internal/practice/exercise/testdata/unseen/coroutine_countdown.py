# exercise 5: pass
# Physics is a coroutine that counts down to its next step.
from fixstep import *


def physics(dt):
    until_step = dt
    wants_jump = False
    a = b = position()
    while True:
        elapsed, press = yield b - (b - a) * (until_step / dt)
        wants_jump |= press
        until_step -= elapsed
        while until_step <= 0:
            step(dt, wants_jump)
            wants_jump = False
            a, b = b, position()
            until_step += dt


engine = physics(1 / rate())
next(engine)
t0 = now()
while True:
    if not running():
        break
    t1 = now()
    draw(engine.send((sorted([0, t1 - t0, 0.1])[1], pressed())))
    t0 = t1
