# A student's game for fixstep diagnose: 50 steps a second, on a clock of its own so that no machine is too slow.
import os
import time

import pygame

virtual = [100.0]
time.perf_counter = lambda: virtual[0]
time.sleep = lambda seconds: virtual.append(virtual.pop() + seconds)
# LOGGER
pygame.init()
screen = pygame.display.set_mode((64, 48))
previous = current = accumulator = 0.0
last = time.perf_counter()
while not os.path.exists("fixstep-log.csv"):
    time.sleep(1 / 60)
    start = time.perf_counter()
    accumulator += start - last
    last = start
    while accumulator >= 0.02:
        previous, current = current, current + 3.46
        accumulator -= 0.02
    x = previous + (current - previous) * accumulator / 0.02 if BLENDS else current
    pygame.draw.circle(screen, "white", (x % 64, 24), 4)
    pygame.display.flip()
    log_frame(start, x, 24)
