package class

import (
	"context"
	"errors"

	"fixstep/internal/cells"
	"fixstep/internal/term"
)

var errCannotDrive = errors.New("something keeps going wrong in drawing to this terminal; the log has the cause")

// ShowConsole shows the teacher's screen on this process's terminal. If the teacher quits, that ends the class.
func (s *Server) ShowConsole(ctx context.Context, mode cells.Mode) error {
	wake := make(chan struct{}, 1)
	app, release := s.Console(wake)
	defer release()
	failures := &panics{screen: "the teacher's terminal", log: s.options.Log}
	err := retryDriving(failures, func() error { return term.ShowWithoutSuspending(ctx, app, mode, wake) })
	if err == nil {
		s.EndClass()
	}
	return err
}

// OnlyConsoleFailed reports whether an error of ShowConsole is no reason to stop serving.
func OnlyConsoleFailed(err error) bool { return errors.Is(err, errCannotDrive) }
