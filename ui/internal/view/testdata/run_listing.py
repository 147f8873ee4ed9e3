"""Runs the debugger's listings on a virtual clock, and prints what each one draws.

The state is the simulated time, so a step adds dt to it. Times are exact fractions.
"""

import contextlib
import json
import sys
from fractions import Fraction
from typing import Any

MAIN_THREAD = "while running:  # meanwhile"


class Computer:
    """What a listing may use. As `running`, it is true once for each frame."""

    def __init__(self, case: dict[str, Any]) -> None:
        self.frames = [Fraction(time) for time in case["Frames"]]
        self.step_cost = Fraction(case["StepCost"])
        self.time = Fraction(0)
        self.steps = 0
        self.reads = 0
        self.drawn: list[dict[str, float]] = []
        self.names: dict[str, Any] = {name: Fraction(value) for name, value in case["Constants"].items()}
        self.names.update(running=self, current=0, state=0, velocity=1, lock=contextlib.nullcontext())
        self.names.update(now=self.now, step=self.step, draw=self.draw, lerp=lerp, cubic=lerp)

    def __bool__(self) -> bool:
        if not self.frames:
            return False
        self.time = self.frames.pop(0)
        self.reads = 0
        self.begin_frame()
        return True

    def begin_frame(self) -> None:
        pass

    def now(self) -> Fraction:
        self.reads += 1
        assert self.reads == 1, "the clock is read twice in a frame"
        return self.time

    def step(self, state: Fraction, dt: Fraction) -> Fraction:
        self.steps += 1
        assert self.steps < 100_000, "the loop has run away"
        return state + dt

    def draw(self, pose: Fraction) -> None:
        self.drawn.append({"Tick": self.steps, "Shown": float(pose)})

    def run(self, code: str) -> None:
        exec(code, self.names)


class TwoThreads(Computer):
    """Runs the physics thread to its end first, and then lets each frame see what had been shared by its time."""

    def run(self, code: str) -> None:
        physics, main = code.split(MAIN_THREAD)
        self.shared: list[tuple[Fraction, object]] = []
        thread = PhysicsThread(self)
        exec(physics, thread.names)
        exec(MAIN_THREAD + main, self.names)

    def begin_frame(self) -> None:
        finished = [value for time, value in self.shared if time <= self.time]
        self.steps = len(finished) - 1
        self.names["shared"] = finished[-1]


class PhysicsThread:
    def __init__(self, computer: TwoThreads) -> None:
        self.computer = computer
        self.time = Fraction(0)
        self.names: dict[str, Any] = dict(computer.names, running=self, now=lambda: self.time)
        self.names.update(step=self.step, sleepUntil=self.sleep_until)

    def __bool__(self) -> bool:
        self.computer.shared.append((self.time, self.names["shared"]))
        assert len(self.computer.shared) < 100_000, "the thread has run away"
        return self.time <= self.computer.frames[-1]

    def sleep_until(self, time: Fraction) -> None:
        self.time = max(self.time, time)

    def step(self, state: Fraction, dt: Fraction) -> Fraction:
        self.time += self.computer.step_cost
        return state + dt


def lerp(previous: Fraction, current: Fraction, alpha: Fraction) -> Fraction:
    return previous + (current - previous) * alpha


results = []
for case in json.load(sys.stdin):
    computer = TwoThreads(case) if MAIN_THREAD in case["Code"] else Computer(case)
    computer.run(case["Code"])
    results.append(computer.drawn)
json.dump(results, sys.stdout)
