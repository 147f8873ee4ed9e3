// Package exercise is what a student starts from: the exercises' wording, and a kit and a starter for each language.
package exercise

// Exercise is one thing that a student's loop must do. Each keeps the ones before it.
type Exercise struct {
	Title  string
	Task   string // fits two rows of 78 columns
	Detail string // what else the judge holds the loop to
}

// All is the exercises in order, so exercise 1 is All[0].
var All = []Exercise{
	{
		Title: "Read the clock",
		Task: "Run at real speed on any display. In each frame, step by the time since the last frame " +
			"(not an average), and after that draw once.",
		Detail: "Read the time from now(), which need not start at 0. Steps take time too, so lose none of it. " +
			"Do not sleep: running() does the waiting.",
	},
	{
		Title: "Fix the step",
		Task: "Make every step 1/rate() seconds long, and keep real speed. Take all the steps that are due, " +
			"and carry the rest to the next frame.",
		Detail: "A frame may need no step, or several. Frames are uneven, and each counts for its own length.",
	},
	{
		Title: "Survive a stall",
		Task: "Simulate at most 1 s in a frame. Throw the rest away, and never catch up on it later. " +
			"Frames of up to 60 ms still count in full.",
		Detail: "A limit of 0.25 s is usual. It must also hold when a step takes longer than the time that it " +
			"simulates. The loop must still keep time when the clock has run for a week.",
	},
	{
		Title: "Draw between steps",
		Task: "Move the picture by each frame's length. After the frame's steps, draw a blend of the last two, " +
			"by the share of a step that is left over.",
		Detail: "Blend both x and y. The picture may trail the clock by one step, and no more. " +
			"Going on from the last step by velocity() is also right.",
	},
	{
		Title: "One press, one jump",
		Task: "Give each press to exactly one step, as step(dt, jump): the first step in or after the frame " +
			"in which pressed() is true.",
		Detail: "pressed() is true for one whole frame, which may have no step, or several.",
	},
	{
		Title: "What not to blend",
		Task: "Draw the angle smoothly too, the short way round. After a step that teleports the body, " +
			"do not blend across the leap.",
		Detail: "angle() wraps from pi to -pi. teleported() speaks only of the last step, so ask after each one. " +
			"The angle that you draw must be for the same instant as the position.",
	},
}
