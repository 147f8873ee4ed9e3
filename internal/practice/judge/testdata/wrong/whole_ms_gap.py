# exercise 1: two-dts
# The gap between steps is cut to whole milliseconds: 18 for 55 Hz.
from fixstep import *
gap = 1000 // int(rate())
due = now() * 1000 + gap
while running():
    while now() * 1000 >= due:
        step(1 / rate())
        due += gap
    draw(position())
