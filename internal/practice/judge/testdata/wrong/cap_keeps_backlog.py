# exercise 3: backlog-kept
from fixstep import *
dt = 1/rate()
last = now(); acc = 0
while running():
    t = now(); acc += t-last; last = t
    n = 0
    while acc >= dt and n < 5:
        step(dt); acc -= dt; n += 1
    draw(position())
