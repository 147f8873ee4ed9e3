package web

import "time"

// The limits that only a browser needs. The others are in the package access.
const (
	connectionsPerBrowser = 6 // that one opens at once, to load the page
	maxHeaderBytes        = 16 << 10
	maxMessageBytes       = 4 << 10

	// The smallest grid that has a picture.
	minColumns, minRows = 60, 16

	// textInterval is the least time between two looks at a screen's words, unless a key is pressed.
	textInterval = 200 * time.Millisecond
	// liveInterval is the same for the figures of a picture that moves. Nobody can read them faster.
	liveInterval = 500 * time.Millisecond
)
