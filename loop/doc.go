// Package loop keeps time for a game loop.
//
// An [Accumulator] turns frames of any length into steps of one length. A
// [Display] says when frames start. [Clamp] guards against the spiral of
// death, [Slice] makes a semi-fixed loop, and a [Thread] runs the steps on a
// goroutine of their own.
//
// A [Rate] is in millihertz: write 60 * loop.Hz, since a bare 60 means 0.06 Hz.
//
// Time is counted in integers, so a loop does not drift however long it runs.
package loop
