# Your game loop. It takes one step a frame, so its speed depends on the display. Mend it, one exercise at a time.
#
# EXERCISES
#
# The functions are explained in fixstep.py. What you print() is shown by fixstep.

from fixstep import *

DT = 1 / rate()

while running():
    step(DT)
    draw(position())
