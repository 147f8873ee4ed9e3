# exercise 6: pass
# No accumulator: stamped snapshots, and a render time one step behind the game's clock.
from collections import deque, namedtuple
from math import atan2, cos, sin
from fixstep import *

Snapshot = namedtuple("Snapshot", "time x y c s leapt")


class Game:
    def __init__(self):
        self.h = 1.0 / rate()
        self.ticks = 0
        self.clock = 0.0
        self.wall = now()
        self.presses = deque()
        self.history = deque(maxlen=2)
        self.remember()

    def remember(self):
        p, a = position(), angle()
        self.history.append(Snapshot(self.ticks * self.h, p.x, p.y, cos(a), sin(a), teleported()))

    def update(self):
        wall = now()
        self.clock += min(wall - self.wall, 0.5)
        self.wall = wall
        if pressed():
            self.presses.append("jump")
        while (self.ticks + 1) * self.h <= self.clock:
            step(self.h, jump=bool(self.presses and self.presses.popleft()))
            self.ticks += 1
            self.remember()

    def render(self):
        a, b = self.history[0], self.history[-1]
        if a is b or b.leapt:
            draw(b)
            return
        u = (self.clock - self.h - a.time) / (b.time - a.time)
        draw(Vec(lerp(a.x, b.x, u), lerp(a.y, b.y, u)), atan2(lerp(a.s, b.s, u), lerp(a.c, b.c, u)))


game = Game()
while running():
    game.update()
    game.render()
