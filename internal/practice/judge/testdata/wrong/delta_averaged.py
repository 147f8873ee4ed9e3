# exercise 1: delta-averaged
# Steps by the mean of the last four frames.
from fixstep import *
was, recent = now(), []
while running():
    t = now()
    recent = recent[-3:] + [t - was]
    was = t
    step(sum(recent) / len(recent))
    draw(position())
