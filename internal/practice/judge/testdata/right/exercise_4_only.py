# exercise 4: pass
from fixstep import *
dt = 1/rate()
last = now(); acc = 0
prev = position()
while running():
    t = now(); acc += min(t-last,.25); last = t
    while acc >= dt:
        prev = position()
        step(dt); acc -= dt
    draw(lerp(prev, position(), acc/dt))
