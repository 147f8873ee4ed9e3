# exercise 6: teleport-smear
# The leap is hidden only in the frame that took the step. The next frame, if it has no step, blends across it.
import math
from fixstep import *


class Stepper:
    def __init__(self, hz):
        self.dt, self.spare, self.seen = 1 / hz, 0.0, now()

    def __iter__(self):
        t = now()
        self.spare += min(t - self.seen, 0.3)
        self.seen = t
        while self.spare >= self.dt:
            self.spare -= self.dt
            yield self.dt


stepper = Stepper(rate())
poses = [(position(), angle())] * 2
queued = False
while running():
    queued = queued or pressed()
    snap = False
    for dt in stepper:
        step(dt, queued)
        queued = False
        poses = [poses[1], (position(), angle())]
        snap = teleported()
    (p, a), (q, b) = poses
    k = stepper.spare / stepper.dt
    turn = (b - a + math.pi) % math.tau - math.pi
    draw(q if snap else lerp(p, q, k), a + turn * k)
