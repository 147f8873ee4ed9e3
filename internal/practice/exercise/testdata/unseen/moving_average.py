# exercise 2: delta-averaged
# Frame lengths are averaged over the last eight, to "take out the noise".
from collections import deque
from statistics import mean
import fixstep as fx

recent = deque(maxlen=8)
budget = 0.0
mark = fx.now()
while fx.running():
    stamp = fx.now()
    recent.append(stamp - mark)
    mark = stamp
    budget += mean(recent) * fx.rate()
    while budget >= 1:
        fx.step(1 / fx.rate())
        budget -= 1
    fx.draw(fx.position())
