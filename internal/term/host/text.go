package host

import "fixstep/internal/term/keys"

// Text is a screen's words, for a display that sets them itself, such as a phone or a screen reader.
// It goes to a browser as JSON, where the page has the same types.
type Text struct {
	RunText
	Status   string        `json:"status"` // such as "paused"
	State    string        `json:"state"`  // what is asked of a student, or what became of their answer
	Notice   string        `json:"notice"`
	Question keys.Question `json:"question"` // the one that is open
	Answers  []string      `json:"answers"`  // to that question
	Chosen   int           `json:"chosen"`   // which answer was chosen, from 1; or 0
	Buttons  []Button      `json:"buttons"`
	Menu     *Menu         `json:"menu"`   // nil unless one is open
	Prompt   *Prompt       `json:"prompt"` // nil unless it is open
}

// RunText is the part of Text that a teacher shares with those who follow.
type RunText struct {
	Rates    string    `json:"rates"`
	Title    string    `json:"title"`
	Corner   string    `json:"corner"` // such as the page's number
	Passages []Passage `json:"passages"`
	Votes    []Votes   `json:"votes"` // for each choice, while they are shown
	Choices  []string  `json:"-"`

	WordsOnly bool `json:"wordsOnly"` // no picture goes with them
}

// Live is the words in a picture, which a phone cannot draw large enough to read. They change as it runs.
type Live struct {
	Figures []Figures  `json:"figures,omitempty"`
	Listing []CodeLine `json:"listing,omitempty"` // the debugger's
}

// Figures is what a lane or an instrument reads.
type Figures struct {
	Name     string   `json:"name"`
	Readings []string `json:"readings"`
}

// CodeLine is a line of code, with its indent.
type CodeLine struct {
	Code      string `json:"code"`
	Note      string `json:"note,omitempty"` // a comment, or what came of the line
	IsCurrent bool   `json:"isCurrent,omitempty"`
}

// Passage is a paragraph, or a block of code.
type Passage struct {
	Tone Tone       `json:"tone"`
	Lead string     `json:"lead"` // first words that stand out
	Text string     `json:"text"`
	Code []CodeLine `json:"code"` // in place of a text
}

// Tone is how a passage is meant to look.
type Tone string

// The tones.
const (
	PlainTone   Tone = "plain"
	AccentTone  Tone = "accent"
	AlarmTone   Tone = "alarm"
	QuietTone   Tone = "quiet"
	CommandTone Tone = "command" // it is there to be copied
)

// Votes is a histogram's bars for one choice.
type Votes struct {
	Choice string `json:"choice"`
	Bars   []Bar  `json:"bars"`
}

// Bar is one round's votes for a choice.
type Bar struct {
	Caption string  `json:"caption"`
	Share   float64 `json:"share"`
	Figures string  `json:"figures"`
}

// Button stands for a key.
type Button struct {
	Key    keys.Key `json:"key"`
	Label  string   `json:"label"`
	IsMain bool     `json:"isMain"`
}

// Menu is a list to choose from, or a page to read.
type Menu struct {
	Title    string     `json:"title"`
	Passages []Passage  `json:"passages"`
	Items    []MenuItem `json:"items"`
	Selected int        `json:"selected"` // an index
	Keys     MenuKeys   `json:"keys"`
}

// MenuItem is a row of a menu.
type MenuItem struct {
	Group   string `json:"group"`
	Label   string `json:"label"`
	Value   string `json:"value"`
	Detail  string `json:"detail"`
	Adjusts bool   `json:"adjusts"`
}

// MenuKeys work a menu.
type MenuKeys struct {
	First  keys.Key `json:"first"`
	Next   keys.Key `json:"next"`
	Choose keys.Key `json:"choose"`
	More   keys.Key `json:"more"`
	Less   keys.Key `json:"less"`
	Close  keys.Key `json:"close"`
}

// Prompt is the line on which commands are typed.
type Prompt struct {
	Line  string   `json:"line"`
	Hint  string   `json:"hint"`
	Erase keys.Key `json:"erase"`
	Apply keys.Key `json:"apply"`
	Close keys.Key `json:"close"`
}
