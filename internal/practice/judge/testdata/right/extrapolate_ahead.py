# exercise 4: pass
# Keeps the time at which the next step falls due, and goes on from the last step by velocity.
from fixstep import *
H = 1 / rate()
due = now()
while running():
    t = now()
    due = max(due, t - 0.25)
    while t > due:
        step(H)
        due += H
    draw(position() + velocity() * (t + H - due))
