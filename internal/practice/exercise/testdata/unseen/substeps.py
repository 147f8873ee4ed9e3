# exercise 1: pass
# Each frame is cut into equal pieces, none longer than 10 ms.
import math
from fixstep import draw, now, position, running, step

stamps = [now()]
for _ in iter(running, False):
    stamps = [stamps[-1], now()]
    elapsed = stamps[1] - stamps[0]
    pieces = math.ceil(elapsed / 0.01)
    for _ in range(pieces):
        step(elapsed / pieces)
    draw(position())
