package web

import (
	"errors"

	"fixstep/internal/class/access"
)

// A text message is JSON, of one of the types below. page/link.js has the same ones.
// A binary message is a frame from the server, and a terminal's bytes from the page.

// hello is the page's first message.
type hello struct {
	Code string `json:"code"` // the class's, a personal one or a resume code
	Name string `json:"name"`
	View view   `json:"view"`
}

// view is how the page shows the screen.
type view struct {
	Columns     int  `json:"columns"`
	Rows        int  `json:"rows"`
	PictureOnly bool `json:"pictureOnly"`
	Light       bool `json:"light"`
	Hidden      bool `json:"hidden"`
}

// request is any later message from the page.
type request struct {
	View *view `json:"view"`
	Ping bool  `json:"ping"` // a page cannot send or see a WebSocket's own pings
}

// reply is a message from the server.
type reply struct {
	Kind       replyKind `json:"kind"`
	Name       string    `json:"name,omitempty"`
	ResumeCode string    `json:"resumeCode,omitempty"`
	Reason     reason    `json:"reason,omitempty"`
	Detail     string    `json:"detail,omitempty"` // of otherReason
}

type replyKind string

const (
	welcomeReply  replyKind = "welcome"
	pongReply     replyKind = "pong"
	farewellReply replyKind = "farewell"
)

// reason says why a page is turned away. The page has the words, and knows whether to try again.
type reason string

const (
	leftReason  reason = "left"
	otherReason reason = "other"
)

var (
	errWrongCode  = errors.New("wrong code")
	errBadMessage = errors.New("the page sent something that fixstep does not know; please reload it")
)

var reasons = map[error]reason{
	errWrongCode:            "wrong-code",
	access.ErrExpired:       "wrong-code",
	access.ErrFull:          "full",
	access.ErrRemoved:       "removed",
	access.ErrTakenOver:     "taken-over",
	access.ErrClassOver:     "class-over",
	access.ErrServerStopped: "interrupted",
	access.ErrSilent:        "interrupted",
}

// farewellFor takes nil for a student who quit.
func farewellFor(err error) reply {
	if err == nil {
		return reply{Kind: farewellReply, Reason: leftReason}
	}
	for cause, known := range reasons {
		if errors.Is(err, cause) {
			return reply{Kind: farewellReply, Reason: known}
		}
	}
	return reply{Kind: farewellReply, Reason: otherReason, Detail: err.Error()}
}
