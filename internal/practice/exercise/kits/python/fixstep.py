"""The fixstep kit for Python 3.6 and later. Your loop imports it; you need not change it.

fixstep starts your program and holds the world. The kit prints a request, such as "@fx now", and reads one line in
reply. So print() whatever you like, but do not call input(). Units are seconds, metres and radians.
"""

import io
import os
import sys
from typing import Iterator, List, NamedTuple, NoReturn, Optional, Union, overload

__all__ = [
    "Vec", "rate", "now", "running", "pressed", "step", "position", "velocity", "angle", "spin", "teleported", "draw",
    "lerp",
]


class Vec:
    """A position or a velocity. You can add two, subtract two, and multiply or divide one by a number."""

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def __add__(self, other: "Vec") -> "Vec":
        other = _vec(other, "what you add to a Vec")
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec") -> "Vec":
        other = _vec(other, "what you subtract from a Vec")
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vec":
        factor = _number(factor, "what you multiply a Vec by")
        return Vec(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> "Vec":
        return self * factor

    def __truediv__(self, divisor: float) -> "Vec":
        divisor = _number(divisor, "what you divide a Vec by")
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vec":
        return Vec(-self.x, -self.y)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vec) and self.x == other.x and self.y == other.y

    def __iter__(self) -> Iterator[float]:
        """Allow x, y = position()."""
        return iter((self.x, self.y))

    def __repr__(self) -> str:
        return f"Vec({self.x!r}, {self.y!r})"


def rate() -> float:
    """Return how many steps physics should take in a second."""
    return _connect()


def now() -> float:
    """Return the clock, in seconds. It need not start at 0, and it moves on while steps are taken."""
    nanoseconds = int(_ask("now")[0])
    return nanoseconds / 1e9


def running() -> bool:
    """End this frame and wait for the next. Return False when the run is over."""
    more, press = _ask("frame")
    _known.pressed = press == "1"
    _known.body = None  # between frames, the user may have changed the world
    return more == "1"


def pressed() -> bool:
    """Return whether jump was pressed for this frame. The next frame forgets it."""
    return _known.pressed


def step(dt: float, jump: bool = False) -> None:
    """Move the world on by dt seconds. If jump is true, the body jumps in this step."""
    dt = _number(dt, "the dt of step()")
    if callable(jump):
        raise _wrong_type(jump, "the jump of step()", "True or False")
    _known.body = _parse_body(_ask(f"step {dt!r} {1 if jump else 0}"))


def position() -> Vec:
    """Return where the body is after the last step. The Vec is your own copy."""
    body = _current_body()
    return Vec(body.x, body.y)


def velocity() -> Vec:
    """Return the body's velocity, in metres a second."""
    body = _current_body()
    return Vec(body.vx, body.vy)


def angle() -> float:
    """Return the body's angle, from -pi to pi."""
    return _current_body().angle


def spin() -> float:
    """Return how fast the body turns, in radians a second."""
    return _current_body().spin


def teleported() -> bool:
    """Return whether the last step put the body somewhere else, and did not move it there."""
    return _current_body().teleported


def draw(position: Vec, angle: Optional[float] = None) -> None:
    """Show the body at a position in this frame. With no angle, it has the body's own."""
    position = _vec(position, "the position of draw()")
    if angle is None:
        angle = _current_body().angle
    angle = _number(angle, "the angle of draw()")
    _ask(f"draw {position.x!r} {position.y!r} {angle!r}")


@overload
def lerp(a: float, b: float, alpha: float) -> float: ...
@overload
def lerp(a: Vec, b: Vec, alpha: float) -> Vec: ...


def lerp(a: object, b: object, alpha: float) -> Union[float, Vec]:
    """Blend two positions or two numbers. Alpha 0 gives a, and alpha 1 gives b."""
    alpha = _number(alpha, "the alpha of lerp()")
    if hasattr(a, "__float__"):
        start = _number(a, "the a of lerp()")
        end = _number(b, "the b of lerp()")
        return start + (end - start) * alpha
    a = _vec(a, "the a of lerp()")
    b = _vec(b, "the b of lerp()")
    return a + (b - a) * alpha


# The rest is how the kit checks arguments and talks to fixstep.


def _number(value: object, role: str) -> float:
    if not hasattr(value, "__float__"):
        raise _wrong_type(value, role, "a number")
    return float(value)  # a Fraction or a NumPy number would print in its own way


def _vec(value: object, role: str) -> Vec:
    """Accept anything that has an x and a y, such as a class of your own."""
    if not (hasattr(value, "x") and hasattr(value, "y")):
        raise _wrong_type(value, role, "a Vec, such as position() or Vec(x, y)")
    return Vec(_number(value.x, f"x in {role}"), _number(value.y, f"y in {role}"))


def _wrong_type(value: object, role: str, wanted: str) -> TypeError:
    if callable(value):
        return TypeError(f"{role} must be {wanted}, but it is a function. Is () missing after its name?")
    return TypeError(f"{role} must be {wanted}, but it is {value!r}")


class _Body(NamedTuple):
    x: float
    y: float
    angle: float
    vx: float
    vy: float
    spin: float
    teleported: bool


class _Known:
    """What the kit remembers of fixstep's replies."""

    rate: Optional[float] = None
    pressed = False
    body: Optional[_Body] = None


_known = _Known()

# Kept here, so that the kit still works if your program redirects sys.stdout.
_requests = sys.stdout
_replies = sys.stdin

# What is printed must not wait in a buffer, or a program that hangs would never show it.
if sys.version_info >= (3, 7) and isinstance(_requests, io.TextIOWrapper):
    _requests.reconfigure(line_buffering=True)


def _current_body() -> _Body:
    if _known.body is None:
        _known.body = _parse_body(_ask("body"))
    return _known.body


def _parse_body(reply: List[str]) -> _Body:
    x, y, angle, vx, vy, spin, teleported = map(float, reply)
    return _Body(x, y, angle, vx, vy, spin, teleported == 1)


def _connect() -> float:
    """Greet fixstep, the first time only, and return the rate."""
    if _known.rate is None:
        if _replies is None or _replies.isatty():
            _exit_without_fixstep()
        try:
            _known.rate = float(_exchange("hello 1"))
        except ValueError:
            _exit_without_fixstep()
    return _known.rate


def _exit_without_fixstep() -> NoReturn:
    python = "py" if os.name == "nt" else "python3"
    sys.exit(f"This program needs fixstep to run it. Try: fixstep play -- {python} {sys.argv[0]}")


def _ask(request: str) -> List[str]:
    """Send a request, and return the words of the reply."""
    _connect()
    reply = _exchange(request)
    if reply == "":
        os._exit(0)  # fixstep has gone. A bare "except:" would catch sys.exit(), and the loop would never end
    return reply.split()


def _exchange(request: str) -> str:
    """Return the reply to a request, or "" if nothing is there to give one."""
    try:
        _requests.write(f"@fx {request}\n")
        _requests.flush()  # or the request waits in a buffer while we wait for its reply
        return _replies.readline()
    except OSError:
        return ""
