// Package access is what lies between a class and its ways in, SSH and the browser:
// what each may ask of the other, and the limits that hold for any connection.
package access

import (
	"context"
	"errors"
	"log"
	"time"

	"fixstep/internal/class/room"
	"fixstep/internal/files/content"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Way is a way into a class.
type Way interface {
	// Invite writes how to come in this way.
	Invite(*host.Invitation)
	// Serve takes connections until ctx ends, and returns when the last has closed.
	Serve(ctx context.Context, class Class)
}

// Class is a class as a way in sees it.
type Class interface {
	// ID tells this class from earlier and later ones. It is no secret.
	ID() string
	HasRoster() bool
	Log() *log.Logger
	// Handshakes is the connections that have not yet been let in, by whichever way.
	Handshakes() *Handshakes

	// CheckCode is the one gate for guessing. It takes longer after wrong codes from the same address.
	CheckCode(ctx context.Context, from *Conn, code string) (login Login, isRight bool)
	// TakePlace fails if the class is full, unless the student takes over their own seat.
	TakePlace(Login) (release func(), err error)
	// Attend gives a student their seat, and shows their screen until they quit (nil) or it ends otherwise.
	// password says how they can come back, and is empty if they never got a seat.
	Attend(ctx context.Context, student Student) (password string, err error)
	// Revoke ends a token, and the connection that is using it.
	Revoke(token string)
	// Teach shows the teacher's console.
	Teach(ctx context.Context, teacher Viewer) error
	// WhyStopped is what everyone is told when the server stops.
	WhyStopped() error

	// Library returns what someone may open.
	Library(Login) *content.Library
	// ListCommand has a command on the teacher's list and in the log, until it is finished.
	ListCommand(Command) (finish func(status int), err error)
}

// Login is who a connection has shown itself to be. The zero Login knew the class code.
type Login struct {
	IsTeacher  bool
	ResumeCode string
}

// Viewer is someone who has come to look at a screen.
type Viewer struct {
	Conn    *Conn
	Wake    chan struct{} // signalled when their window or the class changes
	Opening *host.Opening // nil unless they chose what to see first
	Display Display
}

// Student is a viewer who needs a seat.
type Student struct {
	Viewer
	Login   Login
	Name    string   // for a new seat
	Notices []string // for a new run

	// WantsToken says that their device comes back by itself, and must not keep a code to do so.
	WantsToken bool
	// Seated, if set, is called before Display.
	Seated func(Seat)
}

// Seat is a student's, as a display that sets its own words needs it. It is for the goroutine of Attend.
type Seat interface {
	Name() string
	// ResumeCode is empty for a student on a roster.
	ResumeCode() string
	// Token passes for their code until it is revoked.
	Token() string
	// PictureDue returns when the picture on screen fell due, or the zero time if it stands still.
	// now is the time of the last Advance.
	PictureDue(now time.Time) time.Time
	Text() host.Text
	Live() host.Live
	Question() keys.Question
	UseLightTheme(bool)
}

// Display takes over the far end's screen and keys. The terminal that it returns needs no Wake, Share or Report.
type Display func(screen term.App) (app term.App, terminal term.Served, giveBack func(), err error)

// Command is a command that runs in place of a screen.
type Command struct {
	Conn       *Conn
	Login      Login
	User, Line string
}

// Why a student cannot have a seat, or loses it.
var (
	ErrFull          = errors.New("the class is full")
	ErrRemoved       = room.ErrRemoved
	ErrTakenOver     = errors.New("your run was resumed from another connection")
	ErrLeft          = errors.New("you have left the class")
	ErrExpired       = room.ErrExpired
	ErrClassOver     = errors.New("the class has ended")
	ErrServerStopped = errors.New("the server has stopped, but the class is kept")
)
