package classroom

import (
	"time"

	"fixstep/internal/host"
)

// The limits that are not settings. docs/classroom.md explains them.

// How long the server waits.
const (
	greetingTime  = 10 * time.Second // for a client to send anything at all
	handshakeTime = 60 * time.Second // to accept the host key, type the code and ask for a session
	nameTime      = 2 * time.Minute  // to type a name, if asked for one
	stallTime     = 30 * time.Second // for a write that the client does not read
	farewellTime  = 2 * time.Second  // for a client to read why its connection ends
	lingerTime    = 60 * time.Second // for the end of a trace to cross a slow link
	resumeTime    = 10 * time.Minute // for a student to come back

	keepAliveTime = 5 * time.Second          // before a quiet client is asked whether it is there
	silenceTime   = stallTime - farewellTime // for it to send anything at all
)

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

// Logging in.
const (
	spareHandshakes = 64 // unfinished at once, beyond one for each place in the class
	maxAuthTries    = 30 // an agent may offer many keys before the password is asked for
	maxWrongCodes   = 3  // on one connection

	wrongCodeDelay    = time.Second
	delayPerWrongCode = 100 * time.Millisecond // added to every login from the same address
	maxAddedDelay     = 2 * time.Second
	wrongCodeMemory   = time.Minute
)

// What a client may send.
const (
	maxWidth  = 320
	maxHeight = 100

	inputRate    = 8 << 10 // bytes a second
	inputBurst   = 32 << 10
	requestRate  = 200 // SSH requests a second
	requestBurst = 2000

	maxCommandBytes   = 4 << 10
	maxNameLength     = 32
	maxVariableLength = 64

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
