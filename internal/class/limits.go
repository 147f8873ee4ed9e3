package class

import (
	"time"

	"fixstep/internal/term/host"
)

// The class's limits that are not settings. Those of a connection are in the package access.
// docs/classroom.md explains them.

// Keeping a class through a restart.
const (
	restartTime      = 3 * time.Hour // for which a class that has stopped can go on
	timeBetweenSaves = 100 * time.Millisecond
	saveRetryTime    = time.Second
	idleSaveTime     = time.Minute
)

// Resetting a screen that panics.
const (
	maxResets   = 2           // in a row
	panicMemory = time.Minute // after so long without one, a panic is the first again
)

// Slowing those who guess.
const (
	wrongCodeDelay    = time.Second
	delayPerWrongCode = 100 * time.Millisecond // added to every login from the same address
	maxAddedDelay     = 2 * time.Second
	wrongCodeMemory   = time.Minute
)

// What a student may send.
const (
	maxNameLength = 32
	// maxVotes is for one student on one question. It bounds what they can make the server write.
	maxVotes = 10
)

// What students may add to votes.csv alone.
const (
	allowanceTime        = 24 * time.Hour
	maxOwnAnswers        = 500 // by one student in lessons, and as many again in games
	maxOwnAnswersInClass = 100_000
)

// announceTime is the least time between two changes of the count of votes on screen.
const announceTime = 500 * time.Millisecond

// What a student's run may use.
const (
	studentCoreShare    = 0.2
	studentHistoryBytes = 256 << 10
)

// StudentLimits bounds the work of each student's run.
var StudentLimits = host.Limits{BodySteps: 100_000, Frames: 12_000, Particles: 50_000}
