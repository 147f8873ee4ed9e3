// Package loop keeps time for a game loop.
//
// An [Accumulator] turns frames of any length into steps of one length. A
// [Display] says when frames start. [Clamp] guards against the spiral of
// death, [Slice] makes a semi-fixed loop, and a [Thread] runs the steps on a
// goroutine of their own.
//
// Time is counted in integers, so a loop does not drift however long it runs.
package loop
