package room

import "time"

// docs/server.md explains these limits.

// How long things are kept.
const (
	ResumeTime   = 10 * time.Minute // a run, for a student who has left
	RestartTime  = 3 * time.Hour    // a class that has stopped, and the seat of a device that comes back by itself
	idleSaveTime = time.Minute
)

// What students may make the server keep.
const (
	maxNameLength = 32
	maxVotes      = 10      // by one student in one round
	maxUnsaved    = 100_000 // answers, while the disk fails

	allowanceTime  = 24 * time.Hour
	maxOwnAnswers  = 500     // by one student in lessons, and as many again in games
	maxRowsInClass = 100_000 // own answers and new names together
)
