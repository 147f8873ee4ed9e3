package class

import (
	"os"
	"path/filepath"
	"time"

	"fixstep/internal/class/access"
)

const lockRetryTime = 50 * time.Millisecond

// lockFolder makes this server the one that keeps its class in a state folder, unless another already is.
// Where there can be no lock, as on a full disk, it goes ahead: a class that is not kept would be worse.
func lockFolder(state string) (unlock func(), ours bool) {
	_ = os.MkdirAll(state, 0o700) // if this fails, so does what follows
	file, err := os.OpenFile(filepath.Join(state, "class.lock"), os.O_RDWR|os.O_CREATE, privateFile)
	if err != nil {
		return func() {}, true
	}
	unlock = func() { _ = file.Close() } // nothing was written
	// A server that was told to stop a moment ago is still seeing its students off.
	giveUpAt := time.Now().Add(access.FarewellTime + time.Second)
	for isLockedByAnother(file) {
		if time.Now().After(giveUpAt) {
			return unlock, false
		}
		time.Sleep(lockRetryTime)
	}
	return unlock, true
}

// Only their owner may read the files in the state folder.
const privateFile = 0o600
