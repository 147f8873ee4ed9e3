# exercise 6: pass
# Exact arithmetic, a generator of frames, and the angle as a unit complex number.
import cmath
from fractions import Fraction
import fixstep as fx


def frames():
    before = Fraction(fx.now())
    while fx.running():
        after = Fraction(fx.now())
        yield min(after - before, Fraction(1, 5)), fx.pressed()
        before = after


def sample():
    p = fx.position()
    return complex(p.x, p.y), cmath.rect(1, fx.angle())


hz = Fraction(fx.rate())
ticks = Fraction(0)
waiting = 0
old = new = sample()
for seconds, press in frames():
    waiting += press
    whole, ticks = divmod(ticks + seconds * hz, 1)
    for _ in range(whole):
        fx.step(1 / hz, waiting > 0)
        waiting = max(0, waiting - 1)
        old, new = new, sample()
        if fx.teleported():
            old = new
    share = float(ticks)
    z = old[0] + (new[0] - old[0]) * share
    heading = old[1] * (new[1] / old[1]) ** share
    fx.draw(fx.Vec(z.real, z.imag), cmath.phase(heading))
