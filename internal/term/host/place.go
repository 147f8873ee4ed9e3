package host

// Place is where a session is in a lesson or a quick poll. It is stored, so that
// a class can go on after a restart. The zero Place is in neither.
type Place struct {
	Lesson string    `json:"lesson,omitempty"` // its name
	Page   int       `json:"page,omitempty"`   // an index
	Phase  Phase     `json:"phase,omitempty"`
	Poll   QuickPoll `json:"poll,omitzero"`
}

// QuickPoll is a question that the teacher asks aloud.
type QuickPoll struct {
	Number       int   `json:"number"` // counts the class's quick polls, from 1
	Choices      int   `json:"choices"`
	Phase        Phase `json:"phase"`
	WasFollowing bool  `json:"was_following"` // the class followed before the poll began
}

// The sizes of a quick poll. Each choice has a digit.
const (
	FewestPollChoices = 2
	MostPollChoices   = 9
)

// Phase is how far a question has got.
type Phase string

// The phases.
const (
	Asking       Phase = "asking"
	ShowingVotes Phase = "votes"
	Running      Phase = "running"
	Revealed     Phase = "revealed"
)
