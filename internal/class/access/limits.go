package access

import "time"

// The limits that hold for either way in. docs/server.md explains them.

// How long the server waits.
const (
	GreetingTime = 10 * time.Second // for a client to say what it wants
	StallTime    = 30 * time.Second // for a write that the client does not read
	FarewellTime = 2 * time.Second  // for a client to read why its connection ends

	keepAliveTime = 5 * time.Second          // before a quiet client is asked whether it is there
	silenceTime   = StallTime - FarewellTime // for it to send anything at all
)

// What a client may send.
const (
	MaxWidth  = 320
	MaxHeight = 100

	inputRate  = 8 << 10 // bytes a second
	inputBurst = 32 << 10
)

// SpareHandshakes may be unfinished at once, beyond one for each place in the class.
const SpareHandshakes = 64
