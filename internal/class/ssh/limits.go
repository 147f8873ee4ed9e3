package ssh

import "time"

// The limits that only SSH needs. The others are in the package access.

// How long the server waits.
const (
	handshakeTime = 60 * time.Second // to accept the host key, type the code and ask for a session
	nameTime      = 2 * time.Minute  // to type a name, if asked for one
	lingerTime    = 60 * time.Second // for the end of a trace to cross a slow link
)

// Logging in, on one connection.
const (
	maxAuthTries  = 30 // an agent may offer many keys before the password is asked for
	maxWrongCodes = 3
)

// What a client may send.
const (
	requestRate  = 200 // SSH requests a second
	requestBurst = 2000

	maxCommandBytes   = 4 << 10
	maxVariableLength = 64
)
