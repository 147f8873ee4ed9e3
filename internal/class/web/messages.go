package web

import (
	"errors"

	"fixstep/internal/class/access"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// A text message is JSON, of one of the types below. page/link.js has the same ones.
// A binary message is a frame from the server, and a terminal's bytes from the page.

// hello is the page's first message.
type hello struct {
	Code string `json:"code"` // the class's, a personal one, a resume code or a token
	Name string `json:"name"`
	View view   `json:"view"`
}

// view is how the page shows the screen.
type view struct {
	Columns     int          `json:"columns"`
	Rows        int          `json:"rows"`
	PictureOnly bool         `json:"pictureOnly"`
	Light       bool         `json:"light"`
	Hidden      bool         `json:"hidden"`
	Judder      host.Culprit `json:"judder"`
}

// request is any later message from the page.
type request struct {
	View  *view  `json:"view"`
	Press *press `json:"press"`
	Ping  bool   `json:"ping"` // a page cannot send or see a WebSocket's own pings
}

// press is what the mouse or a finger did: to an answer, to another button, or on the canvas.
type press struct {
	Question keys.Question `json:"question"` // the one that the page was showing
	Choice   int           `json:"choice"`   // from 1
	Keys     []keys.Key    `json:"keys"`
	Mouse    string        `json:"mouse"`
	X        int           `json:"x"`
	Y        int           `json:"y"`
}

var mouseActions = map[string]keys.MouseAction{
	"press": keys.Press, "drag": keys.Drag, "release": keys.Release, "right-press": keys.RightPress,
}

func (p *press) events() (events []keys.Event) {
	if action, isMouse := mouseActions[p.Mouse]; isMouse {
		x, y := min(max(p.X, 0), access.MaxWidth), min(max(p.Y, 0), access.MaxHeight)
		return []keys.Event{{Mouse: action, X: x, Y: y, Seen: &p.Question}}
	}
	if p.Choice > 0 {
		return []keys.Event{{Choice: p.Choice, Seen: &p.Question}}
	}
	for _, key := range p.Keys {
		events = append(events, keys.Event{Key: key, Seen: &p.Question})
	}
	return events
}

// reply is a message from the server.
type reply struct {
	Kind       replyKind `json:"kind"`
	Name       string    `json:"name,omitempty"`
	ResumeCode string    `json:"resumeCode,omitempty"`
	Token      string    `json:"token,omitempty"`
	Reason     reason    `json:"reason,omitempty"`
	Detail     string    `json:"detail,omitempty"` // of otherReason
}

type replyKind string

const (
	welcomeReply  replyKind = "welcome"
	quitReply     replyKind = "quit" // the student has pressed the key for that
	pongReply     replyKind = "pong"
	farewellReply replyKind = "farewell"
)

// reason says why a page is turned away. The page has the words, and knows whether to try again.
type reason string

const otherReason reason = "other"

var (
	errWrongCode  = errors.New("wrong code")
	errRunOver    = errors.New("the run is over")
	errBadMessage = errors.New("the page sent something that fixstep does not know; please reload it")
)

var reasons = map[error]reason{
	errWrongCode:            "wrong-code",
	access.ErrExpired:       "wrong-code",
	access.ErrLeft:          "left",
	access.ErrFull:          "full",
	access.ErrRemoved:       "removed",
	access.ErrTakenOver:     "taken-over",
	access.ErrClassOver:     "class-over",
	access.ErrServerStopped: "interrupted",
	access.ErrSilent:        "interrupted",
}

func farewellFor(err error) reply {
	if err == nil { // their run has reached the end of its duration
		err = errRunOver
	}
	for cause, known := range reasons {
		if errors.Is(err, cause) {
			return reply{Kind: farewellReply, Reason: known}
		}
	}
	return reply{Kind: farewellReply, Reason: otherReason, Detail: err.Error()}
}
