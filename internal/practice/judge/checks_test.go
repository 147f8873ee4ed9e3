package judge

import "testing"

// Lines of testdata/right/complete.py that the cases below replace.
const (
	addDelta  = "accumulator += min(t - last, 0.25)"
	stepLoop  = "while accumulator >= DT:"
	subtract  = "accumulator -= DT"
	findAlpha = "alpha = accumulator / DT"
	blend     = "lerp(previous, current, alpha)"
	latch     = "    jump = jump or pressed()\n"
	stepCall  = "step(DT, jump)\n        jump = False"
	turn      = "was + remainder(angle() - was, tau) * alpha"
	setUp     = "accumulator = 0\n"
	float32s  = "from ctypes import c_float\nf32 = lambda v: c_float(v).value\n"
)

// What a check may find, besides a mistake.
var (
	passes = mistake{name: "a pass"}
	noHint = unknown
)

// variation is the right answer with some edits, and what one check must make of it.
type variation struct {
	about string
	want  mistake
	edits []string
}

func edit(about string, want mistake, edits ...string) variation {
	return variation{about, want, edits}
}

// try runs one check alone, which spares the trials of the others.
func try(t *testing.T, name string, variations ...variation) {
	t.Parallel()
	c := checkNamed(name)
	for _, v := range variations {
		t.Run(v.about, func(t *testing.T) {
			t.Parallel()
			command := commandFor(t, "answer.py", edited(t, v.edits...))
			failed := c.run(newJudgement(t.Context(), Options{Command: command, Seed: 2, Limits: patient}))
			if failed == nil {
				failed = &failure{mistake: passes}
			}
			if failed.mistake != v.want || len(failed.output) > 0 {
				t.Errorf("got %q, want %q", *failed, v.want)
			}
		})
	}
}

func TestRuns(t *testing.T) {
	try(t, "runs",
		edit("divides by the delta", passes, addDelta, addDelta+"; print(1 / (t - last))"),
		edit("spends a frame on the clock", passes,
			"last = now()", "last = None", addDelta, "if last is None: last = t; continue\n    "+addDelta),
		edit("crashes after its loop", passes, turn+")", turn+")\nraise Exception"),
		edit("takes steps of 1 ms", passes, "1 / rate()", "0.001"),
		edit("ignores the end", ignoresEnd, "while running():", "while running() or True:"),
		edit("never draws", drawCount, "draw(", "max(0, 0) and draw("),
		edit("draws twice", drawCount, findAlpha, findAlpha+"; draw(current)"),
		edit("has no limit and no last", lastNotUpdated, addDelta, "accumulator += t - last", "last = t", "pass"),
		edit("has no limit and two units", wrongUnits, addDelta, "accumulator += (t - last) * 1000"),
		edit("counts each frame as a second", noHint, addDelta, "accumulator += 1"),
		edit("steps and draws in one endless frame", mistake{"never-ends-frame", HintFor("never-ends-frame")},
			"while running():", "while True:", stepLoop, "if True:"),
	)
}

func TestPace(t *testing.T) {
	try(t, "pace",
		edit("steps ahead of a clock that it reads again", passes, setUp, setUp+"due = now()\n",
			stepLoop, "while due < now():", subtract, "due += DT", blend, "current"),
		edit("adds the delta after stepping", frameBehind, addDelta, "delta = t - last",
			findAlpha, findAlpha+"; accumulator += delta"),
		edit("draws the body's start", pictureLeftBehind, blend, "Vec(0, 0)"),
		edit("draws the world of the frame before", drawsFirst,
			latch, latch+"    before = position()\n", blend, "before"),
		edit("draws the last step", passes, blend, "current"),
		edit("steps at 30 Hz", rateIgnored, "1 / rate()", "1 / 30"),
		edit("has a clock of whole seconds", coarseClock, " t = now()", " t = int(now())"),
		edit("rounds the delta", deltaRounded, "t - last", "round(t - last, 3)"),
		edit("averages 3 deltas", deltaAveraged, setUp, setUp+"recent = [1 / 60] * 3\n",
			addDelta, "recent = recent[1:] + [min(t - last, 0.25)]; accumulator += sum(recent) / 3"),
		edit("averages 60 deltas", deltaAveraged, setUp, setUp+"recent = [0] * 60\n",
			addDelta, "recent = recent[1:] + [min(t - last, 0.25)]; accumulator += sum(recent) / 60"),
		edit("eases the delta", deltaAveraged, setUp, setUp+"delta = DT\n",
			addDelta, "delta = 0.9 * delta + 0.1 * (t - last); accumulator += min(delta, 0.25)"),
		edit("takes 18 ms off for a step", wholeMillisecondGap, subtract, "accumulator -= 0.018"),
		edit("takes 1/60 s off for a step", twoDTs, subtract, "accumulator -= 1 / 60"),
		edit("steps by the delta", stepsByDelta, "last = t", "delta, last = t - last, t", "step(DT", "step(delta"),
		edit("steps at least once", alwaysSteps, "t - last", "max(t - last, DT)"),
		edit("limits the delta to 30 ms", limitTooLow, "0.25", "0.03"),
		edit("limits the delta to a step", limitTooLow, "0.25", "DT"),
		edit("steps once and drops the rest", restThrownAway, subtract, "accumulator %= DT"),
		edit("steps twice and keeps the rest", noHint, stepLoop, "for _ in range(min(int(accumulator / DT), 2)):"),
		edit("runs slow on long frames", noHint, "t - last", "(t - last) * (0.5 if t - last > 0.03 else 1)"),
	)
}

func TestStart(t *testing.T) {
	try(t, "start",
		edit("has no limit and starts at 0", firstDelta, "last = now()", "last = 0", "0.25", "1e9"),
		edit("stops when the clock is large", noHint, addDelta, "accumulator += t - last if t < 50 else 0"),
	)
}

func TestFixed(t *testing.T) {
	try(t, "fixed",
		edit("limits the delta to 45 ms", limitTooLow, "0.25", "0.045"),
		edit("cuts each frame into equal steps", variableDT, stepLoop,
			"n = int(accumulator / DT) + 1; h = accumulator / n\n    for _ in range(n):",
			"step(DT", "step(h", subtract, "accumulator -= h"),
	)
}

func TestStall(t *testing.T) {
	try(t, "stall",
		edit("limits the delta to 1 s", passes, "0.25", "1"),
		edit("skips a long frame", passes, addDelta, "accumulator += t - last if t - last < 0.5 else 0"),
		edit("limits the delta to 2 s", clampTooHigh, "0.25", "2"),
		edit("limits the delta to 1000 s", clampInMilliseconds, "0.25", "1000"),
		edit("has no limit", noClamp, addDelta, "accumulator += t - last"),
		edit("is slow ever after", noHint, addDelta, "accumulator += min(t - last, 0.25) / (2 if t > 5 else 1)"),
	)
}

func TestSpiral(t *testing.T) {
	const chase = "t = now(); " + addDelta + "; last = t; " + subtract
	try(t, "spiral",
		edit("reads the clock between steps", spiral, subtract, chase),
		edit("does so for 100 steps", spiral, subtract, chase+"\n        n += 1\n        if n == 100: break",
			latch, "    n = 0\n"),
	)
}

func TestUptime(t *testing.T) {
	try(t, "uptime",
		edit("does not blend", passes, blend, "current"),
		edit("rounds each delta to 10 µs", passes, "t - last", "round(t - last, 5)"),
		edit("has a float32 total", float32Total, setUp, setUp+float32s+"total = 0\n", addDelta,
			"was_total, total = total, f32(total + min(t - last, 0.1)); accumulator += total - was_total"),
		edit("is slow after a week", noHint, addDelta, "accumulator += min(t - last, 0.25) / (2 if t > 5 else 1)"),
	)
}

func TestSmooth(t *testing.T) {
	try(t, "smooth",
		edit("steps before its first frame", passes, "was = angle()\n", "step(DT); current = position(); was = 0\n"),
		edit("finds alpha first", alphaTooEarly, findAlpha, "pass", latch, "    "+findAlpha+"\n"),
		edit("has a constant alpha", alphaConstant, findAlpha, "alpha = 0.5"),
		edit("draws first", drawsFirst, latch, "    old = lerp(previous, current, alpha)\n",
			setUp, "accumulator = alpha = 0\n", "draw("+blend, "draw(old"),
		edit("never saves previous", previousNeverSaved, "previous, was = current, angle()", "pass"),
		edit("leaves DT out", extrapolateWithoutDT, blend, "current + velocity() * alpha"),
		edit("eases by alpha", chasesTarget, "draw("+blend, "shown = lerp(shown, current, alpha); draw(shown",
			setUp, setUp+"shown = position()\n"),
		edit("writes into previous", blendWrittenBack, "draw("+blend, "previous = "+blend+"; draw(previous"),
		edit("blends a step early", wrongPair, findAlpha, findAlpha+" - 1"),
		edit("guesses a step too far", tooFarAhead, blend, "current + velocity() * (accumulator + DT)"),
		edit("blends y alone", oneAxis, blend, "Vec(current.x, "+blend+".y)"),
		edit("draws to one side", noHint, blend, blend+" + Vec(1, 0)"),
		edit("draws too high", noHint, blend, blend+" + Vec(0, 1)"),
		edit("squares alpha", noHint, findAlpha, "alpha = (accumulator / DT) ** 2"),
	)
}

func TestSmoothForgivesTheMoveOutOfAFrameWithNothingToBlend(t *testing.T) {
	t.Parallel()
	const seed = 3 // its first three steps come in one frame
	command := commandFor(t, "answer.py", read("testdata/right/whole_ms_clock.py"))
	j := newJudgement(t.Context(), Options{Command: command, Seed: seed, Limits: patient})
	if failed := checkSmooth(j); failed != nil {
		t.Error(failed.evidence)
	}
}

func TestInput(t *testing.T) {
	try(t, "input",
		edit("never jumps", pressIgnored, latch, ""),
		edit("reads the press last", pressReadLate, latch, "", findAlpha, "jump = jump or pressed(); "+findAlpha),
		edit("jumps in a frame's last step", pressLate, stepCall,
			"final = accumulator < 2 * DT; step(DT, jump and final); jump = jump and not final"),
		edit("starts with a jump", noHint, "jump = False", "jump = True"),
		edit("overwrites the press, and reads it last", noHint, latch, "", findAlpha, "jump = pressed(); "+findAlpha),
	)
}

func TestTeleport(t *testing.T) {
	const snap = "if teleported():\n            previous = current"
	try(t, "teleport",
		edit("goes on along the old track", passes, snap,
			"if teleported():\n            current = previous + velocity() * DT",
			"previous, was = current,", "previous, was = position(),"),
		edit("snaps for a whole frame", passes, snap, "snap = snap or teleported()",
			latch, "    snap = teleported()\n", blend, "current if snap else "+blend),
		edit("never blends again", noHint, snap, "snap = snap or teleported()",
			setUp, setUp+"snap = False\n", blend, "current if snap else "+blend),
		edit("goes back to the start", noHint, "    previous = current\n        "+subtract,
			"    previous = current = Vec(0, 0)\n        "+subtract),
	)
}

func TestAngle(t *testing.T) {
	try(t, "angle",
		edit("does not wrap what it draws", passes, turn, turn+" + 4 * tau"),
		edit("draws 0", noHint, turn, "0"),
		edit("blends backward", noHint, turn, turn+" * -1"),
	)
}
