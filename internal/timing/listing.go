package timing

// Line is a line of a loop's code, as the debugger shows it.
type Line struct {
	Role Role
	Code string
}

// Role says what a line does, and so which logged values belong beside it.
type Role int

// The roles, in the order of a frame.
const (
	NoRole Role = iota
	ReadRole
	ClampRole
	AddRole
	TestRole
	SaveRole
	SliceRole
	StepRole
	DrainRole
	DropRole
	AlphaRole
	PoseRole
	DrawRole
)

var (
	readLine  = Line{ReadRole, "frame = now() - last"}
	clampLine = Line{ClampRole, "frame = min(frame, maxFrame)"}
)
