package term

import (
	"context"
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Unsuspendable is an App that never asks to be suspended: it has no process of its own, or others depend on that.
type Unsuspendable struct{ App }

// Handle is the App's own, but for that request.
func (u Unsuspendable) Handle(event keys.Event) host.Request {
	request := u.App.Handle(event)
	if request == host.Suspend {
		return host.Nothing
	}
	return request
}

// ShowWithoutSuspending is Show for a process that has called IgnoreSuspend.
func ShowWithoutSuspending(ctx context.Context, app App, mode cells.Mode, wake chan struct{}) error {
	tty, err := openTTY()
	if err != nil {
		return fmt.Errorf("cannot open the terminal: %w", err)
	}
	_, err = showOnce(ctx, Unsuspendable{App: app}, tty, mode, wake)
	return err
}
