package class

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"fixstep/internal/class/access"
	"fixstep/internal/files/text"
)

const lockRetryTime = 50 * time.Millisecond

// lockFolder makes this server the one that keeps its class in a state folder, unless another already is.
// Where there can be no lock, as on a full disk, it goes ahead: a class that is not kept would be worse.
func lockFolder(state string) (unlock func(), ours bool) {
	_ = text.MakeFolder(state) // if this fails, so does what follows
	// A server that was told to stop a moment ago is still seeing its students off.
	ctx, cancel := context.WithTimeout(context.Background(), access.FarewellTime+time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(state, "class.lock"))
	_, err := lock.TryLockContext(ctx, lockRetryTime)
	return func() { _ = lock.Close() }, !errors.Is(err, context.DeadlineExceeded)
}
