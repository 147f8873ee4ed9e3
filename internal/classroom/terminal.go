package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/time/rate"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/term"
)

var errNoTerminal = errors.New("the visualizer needs a terminal: use ssh -t, or add the command `trace` for the numbers")

// served is an App at the far end of a connection, where there is nothing to suspend.
type served struct{ term.App }

func (s served) Handle(event keys.Event) host.Request {
	if request := s.App.Handle(event); request != host.Suspend {
		return request
	}
	return host.Nothing
}

// terminal describes the client's terminal from what it sent, and from nothing on the server.
func (v *visit) terminal() (verdict term.Verdict, notices []string, err error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if !v.hasTerminal {
		return verdict, nil, errNoTerminal
	}
	if v.width > widest || v.height > highest {
		notices = append(notices, fmt.Sprintf("This class draws windows of up to %dx%d, so part of yours stays empty", widest, highest))
	}
	verdict, err = term.Detect(func(name string) string { return v.environment[name] }, true)
	return verdict, notices, err
}

// show runs an App on the client's terminal, and gives that terminal back however it ends.
func (v *visit) show(ctx context.Context, app term.App, terminal term.Terminal) error {
	out, encoder := v.watched(v.channel), &cells.Encoder{}
	if _, err := io.WriteString(out, cells.Enter+term.InputOn); err != nil {
		return err
	}
	ordered := &orderedOutput{out: out}
	defer func() { _, _ = io.WriteString(ordered, term.InputOff+cells.Leave) }() // if this fails, there is no terminal left to restore

	reading, stopReading := context.WithCancel(context.WithoutCancel(ctx))
	defer stopReading()
	terminal.Input = term.Chunks(reading, meteredInput{v, rate.NewLimiter(inputRate, inputBurst)})
	terminal.Output, terminal.Encoder, terminal.Wake = ordered, encoder, v.wake
	terminal.Size = func() (width, height int) {
		v.mutex.Lock()
		defer v.mutex.Unlock()
		if v.resized { // it may have shrunk and regrown, and lost cells
			v.resized = false
			encoder.Forget()
		}
		return min(v.width, widest), min(v.height, highest)
	}
	terminal.Echo = func() error {
		_, err := v.channel.SendRequest("keepalive@openssh.com", true, nil) // a refusal is an answer too
		return err
	}
	_, err := term.Drive(ctx, served{app}, terminal)
	if cause := context.Cause(ctx); err != nil && cause != nil {
		return cause
	}
	return err
}

func (v *visit) teach(ctx context.Context) error {
	verdict, _, err := v.terminal()
	if err != nil {
		return err
	}
	app, release := v.Console(v.wake)
	defer release()
	v.options.Log.Printf("the teacher connected from %s", v.conn.RemoteAddr())
	return v.show(ctx, app, term.Terminal{Mode: verdict.Mode})
}

func (v *visit) study(ctx context.Context) error {
	verdict, notices, err := v.terminal()
	if err != nil {
		return err
	}
	seat, err := v.class.sit(ctx, v.login.User(), v.login.Permissions.Extensions[resumePermission], &occupant{v.wake, v.end, make(chan struct{})})
	if err != nil {
		return err
	}
	sound := false // a run that panicked is not worth coming back to
	defer func() { v.class.leave(seat, sound) }()
	app, err := seat.open(v.Server, notices)
	if err != nil {
		return err
	}
	v.options.Log.Printf("%q joined from %s", seat.name, v.conn.RemoteAddr())
	err = v.show(ctx, app, term.Terminal{Mode: verdict.Mode, Share: coreShare, Report: app.report})
	sound = true
	v.options.Log.Printf("%q left", seat.name)
	if err == nil || errors.Is(err, errFlood) {
		v.tell(fmt.Sprintf("to find your run as you left it, come back within %.0f minutes with the password %s", resumeTime.Minutes(), seat.code))
	}
	return err
}
