package protocol

import (
	"fmt"
	"strconv"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

// Each function here returns the reply to a request, without its newline.

// HelloReply gives the steps a second.
func HelloReply(physics loop.Rate) string { return physics.String() }

// NowReply gives the clock in whole nanoseconds.
func NowReply(clock time.Duration) string { return strconv.FormatInt(int64(clock), 10) }

// FrameReply says whether another frame begins, and whether jump was pressed for it.
func FrameReply(more, pressed bool) string { return bit(more) + " " + bit(pressed) }

// BodyReply answers both body and step. teleported says that the last step put the body somewhere else.
func BodyReply(body world.State, teleported bool) string {
	return fmt.Sprint(body.Position.X, body.Position.Y, body.Angle, body.Velocity.X, body.Velocity.Y, body.Spin) +
		" " + bit(teleported)
}

// DrawReply says nothing, but keeps each request to one reply.
const DrawReply = "0"

func bit(on bool) string {
	if on {
		return "1"
	}
	return "0"
}
