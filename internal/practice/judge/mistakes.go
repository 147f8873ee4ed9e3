package judge

// mistake is a known way to go wrong. Its hint says what the program was seen to do, and then what to do instead.
// Mistakes share a name where they are one fault with different cures.
type mistake struct{ name, hint string }

// unknown is for a failure that fits no mistake. The student gets the evidence alone.
var unknown mistake

// Mistakes of runs.
var (
	ignoresEnd = mistake{"ignores-end",
		"The loop must end when running() is false."}
	drawPerStep = mistake{"draw-per-step",
		"It draws only when it steps. Draw once in every frame, after the stepping loop and outside it."}
	drawCount = mistake{"draw-count",
		"Call draw() exactly once in every frame."}
)

// Mistakes of pace and start.
var (
	pictureLeftBehind = mistake{"picture-stuck",
		"What is drawn does not follow the body. Ask for position() again in each frame, after the steps."}
	stepPerFrame = mistake{"step-per-frame",
		"Every frame takes one step, so the display sets the game's speed. Let the time from now() decide."}
	assumes60 = mistake{"assumes-60",
		"Every frame counts as 1/60 s, however long it was. Measure it with now()."}
	ownClock = mistake{"own-clock",
		"Take the time from now(). " +
			"The frames here are simulated, so the computer's own clock knows nothing of them."}
	noSteps = mistake{"no-steps",
		"No time is ever simulated. Is step() reached? " +
			"Is the delta this frame's time minus the last one's, and is DT in seconds?"}
	lastNotUpdated = mistake{"last-not-updated",
		"Each delta is the time since the start. Keep this frame's time, to subtract in the next."}
	wrongUnits = mistake{"units",
		"Time seems to be in two units. now() and step() both use seconds, not milliseconds."}
	maxForMin = mistake{"max-for-min",
		"Even the shortest frame counts as a long one. To limit the delta, use min(delta, limit), not max."}
	coarseClock = mistake{"coarse-clock",
		"Time moves only once a second. Is it kept in an integer, or rounded?"}
	deltaRounded = mistake{"delta-rounded",
		"Each delta is rounded to whole milliseconds, and the errors add up. Keep the fraction."}
	deltaAveraged = mistake{"delta-averaged",
		"Each frame counts as an average of recent ones, so the game falls behind the clock when frames get longer. " +
			"Do not average: use each frame's own delta."}
	frameBehind = mistake{"frame-behind",
		"Each frame simulates the time of the one before it. " +
			"Read the clock and add the delta first, and then step."}
	clockReadTwice = mistake{"clock-read-twice",
		"The time that steps take is lost. " +
			"Read the clock once in a frame, and start the next delta from that same reading."}
	stepsByDelta = mistake{"steps-by-delta",
		"The number of steps is right, but each is as long as the frame. Give step() DT."}
	alwaysSteps = mistake{"always-steps",
		"Every frame simulates at least one whole step. A short frame may need none."}
	noAccumulator = mistake{"no-accumulator",
		"Each frame is rounded to whole steps on its own. Carry the time that is left to the next frame."}
	remainderLost = mistake{"remainder-lost",
		"The time that is left after a step is lost. Take DT off the accumulator, and keep the rest."}
	twoDTs = mistake{"two-dts",
		"The speed is off by the same factor on every display. " +
			"A step must use up just the time that you give to step(), and each delta must count once."}
	wholeMillisecondGap = mistake{"two-dts",
		"The time between steps is cut to whole milliseconds, but 18 ms is not 1/55 s. Keep the fraction."}
	ifForWhile = mistake{"if-for-while",
		"No frame takes more than one step, but a long frame needs several. " +
			"Step in a while loop, not under an if."}
	limitTooLow = mistake{"guard-too-tight",
		"The limit is so low that ordinary frames lose time. " +
			"A frame of 60 ms must count in full; 0.25 s is a usual limit."}
	restThrownAway = mistake{"guard-too-tight",
		"A frame takes one step, and throws away any others that are due. Take them all, in a while loop."}
	limitOrOneStep = mistake{"guard-too-tight",
		"A long frame takes one step and loses the rest. Is the limit under 60 ms, or is there no stepping loop?"}
	firstDelta = mistake{"first-delta",
		"The clock need not start at 0. Read now() before the loop, and measure the first frame from there."}
)

// Mistakes of fixed.
var (
	variableDT = mistake{"variable-dt",
		"The step's length changes with the frame. " +
			"Add the delta to an accumulator, and spend it in steps of 1/rate()."}
	partialStep = mistake{"partial-step",
		"A shorter step uses up the end of the frame. Leave that time in the accumulator for the next."}
	rateIgnored = mistake{"rate-ignored",
		"The step is fixed, but at a length of its own. Make it exactly 1/rate()."}
)

// Mistakes of stall, spiral and uptime.
var (
	noClamp = mistake{"no-clamp",
		"The whole stall is simulated. " +
			"Limit the delta or the accumulator before the stepping loop; a limit after it, or on DT, does nothing."}
	clampTooHigh = mistake{"no-clamp",
		"There is a limit, but it lets a frame simulate over 1 s. 0.25 s is usual."}
	clampInMilliseconds = mistake{"no-clamp",
		"There is a limit, but it is too high to act on a stall of 5 s. Is it in milliseconds? " +
			"A quarter of a second is 0.25."}
	backlogKept = mistake{"backlog-kept",
		"The game races to catch up after a stall. Throw away the time that a frame does not simulate."}
	spiral = mistake{"spiral",
		"Slow steps move the clock on, which makes more steps due. " +
			"Read the clock once in a frame, or limit the number of its steps."}
	float32Clock = mistake{"float32-clock",
		"A large time has lost its fractions, as it does in a 32-bit float. Keep times in a double or an integer."}
	float32Total = mistake{"float32-clock",
		"A total that keeps growing rounds small deltas away, as a 32-bit float does. " +
			"Keep it in a double or an integer."}
)

// Mistakes of smooth.
var (
	noBlend = mistake{"no-blend",
		"The latest step is drawn as it is. Blend it with the one before. " +
			"If you do, save previous before step(), and as a copy."}
	alphaZero = mistake{"alpha-zero",
		"The step before the latest is drawn as it is, so alpha is 0 or nearly. " +
			"It is accumulator / DT, with its fraction."}
	alphaInverted = mistake{"alpha-inverted",
		"The blend runs backward. Alpha 0 should give previous, and alpha 1 current."}
	alphaConstant = mistake{"alpha-constant",
		"Alpha is the same in every frame. It should be accumulator / DT."}
	alphaInSeconds = mistake{"alpha-in-seconds",
		"Alpha is a time in seconds. Divide the accumulator by DT, to get a share from 0 to 1."}
	alphaFromDelta = mistake{"alpha-from-delta",
		"Alpha comes from the frame's length. Take it from what is left in the accumulator."}
	alphaTooEarly = mistake{"alpha-too-early",
		"Alpha still counts the time of this frame's steps. Work it out after the stepping loop."}
	drawsFirst = mistake{"draws-first",
		"The picture is one frame old. Take the steps first, and then draw."}
	previousPerFrame = mistake{"previous-per-frame",
		"previous is saved once for the frame. Save it before every step, inside the stepping loop."}
	previousNeverSaved = mistake{"previous-never-saved",
		"previous is still where the body began. Save it before every step."}
	extrapolateWithoutDT = mistake{"extrapolate-without-dt",
		"The velocity is multiplied by alpha, which is not a time. Multiply it by alpha * DT."}
	blendWrittenBack = mistake{"blend-written-back",
		"The blend is stored in previous or current, and spoils the next one. Give it a variable of its own."}
	chasesTarget = mistake{"chases-target",
		"The picture eases from where it was toward the body. Blend the last two steps by alpha instead."}
	wrongPair = mistake{"wrong-pair",
		"The motion is even, but it shows the wrong instant. Blend the latest step with the one just before it."}
	tooFarAhead = mistake{"too-far-ahead",
		"The motion is even, but it is early. Go on from the latest step only by the time that is left over."}
	oneAxis = mistake{"one-axis",
		"Only one of x and y is blended. Blend both by the same alpha."}
)

// Mistakes of input.
var (
	pressIgnored = mistake{"press-ignored",
		"No step ever jumps. Read pressed() in every frame, and pass the press on as step(dt, jump)."}
	pressNeverCleared = mistake{"press-never-cleared",
		"After one press, every step jumps. Clear the press once a step has had it."}
	pressPolled = mistake{"press-polled",
		"Each step of the press's own frame jumps, but a frame may have no step, or several. " +
			"Keep the press until one step has had it."}
	pressLost = mistake{"press-lost",
		"A press is forgotten if its frame has no step. Keep it until a step has had it."}
	pressDoubled = mistake{"press-doubled",
		"Every step of a frame gets the press. Clear it inside the stepping loop, after the first."}
	pressReadLate = mistake{"press-late",
		"A press misses the steps of its own frame. Read pressed() before the stepping loop."}
	pressLate = mistake{"press-late",
		"Each press makes one jump, but not always in the first step that could have it. Give it to that one."}
)

// Mistakes of teleport and angle.
var (
	teleportSmear = mistake{"teleport-smear",
		"The blend runs across the leap. " +
			"After a step that teleports, set previous to the new position, and keep it so until the next step."}
	angleLongWay = mistake{"angle-long-way",
		"Where the angle wraps from pi to -pi, the blend goes the long way round. " +
			"Bring the difference to between -pi and pi first."}
	angleNotBlended = mistake{"angle-not-blended",
		"The angle is that of the latest step. Blend it as you do the position, and give it to draw()."}
)
