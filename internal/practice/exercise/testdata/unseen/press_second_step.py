# exercise 5: press-late
# The input system is listed after physics, so a press reaches the second step of its frame.
from types import SimpleNamespace
from fixstep import *

state = SimpleNamespace(events=[], jump=False, before=position(), after=position())
TICK = 1 / rate()


def physics_system():
    step(TICK, state.jump)
    state.jump = False
    state.before, state.after = state.after, position()


def input_system():
    while state.events:
        state.jump = state.events.pop() == "jump"


SYSTEMS = [physics_system, input_system]

lag, clock = 0.0, now()
while running():
    if pressed():
        state.events.append("jump")
    reading = now()
    lag, clock = lag + min(0.2, reading - clock), reading
    while lag >= TICK:
        for system in SYSTEMS:
            system()
        lag -= TICK
    draw(lerp(state.before, state.after, lag / TICK))
