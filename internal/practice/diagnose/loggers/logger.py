# Paste this above your loop. Start each frame, right after clock.tick(), with
#     start = time.perf_counter()
# and end it, after flip(), with the position that you drew:
#     log_frame(start, x, y)   # add camera_x if you took that off x
# Choose an object that glides or swings by itself, and leave the keys alone.
# The game will stall now and then, on purpose. After 10 s it writes the file:
#     fixstep diagnose fixstep-log.csv
import pathlib
import random
import time

log_rows = ["time,x,y,camera_x,stall"]
log_due = {"stall": 1.0}


def log_frame(start: float, x: float, y: float, camera_x: float = 0) -> None:
    now = start - log_due.setdefault("first", start)
    if log_rows and now > 10:
        pathlib.Path("fixstep-log.csv").write_text("\n".join(log_rows) + "\n")
        log_rows.clear()
    if log_rows:
        log_rows.append(f"{now:.6f},{x:.6f},{y:.6f},{camera_x:.6f},{now > log_due['stall']:d}")
    if log_rows and now > log_due["stall"]:
        log_due["stall"] = now + random.uniform(1, 1.6)
        time.sleep(0.11)
