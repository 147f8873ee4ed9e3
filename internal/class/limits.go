package class

import "fixstep/internal/term/host"

// What a student's run may use. The other limits are in the packages room and access.
const (
	studentCoreShare    = 0.2
	studentHistoryBytes = 256 << 10
)

// StudentLimits bounds the work of each student's run.
var StudentLimits = host.Limits{BodySteps: 100_000, Frames: 12_000, Particles: 50_000}
