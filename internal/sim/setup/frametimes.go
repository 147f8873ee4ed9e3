package setup

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"fixstep/internal/words"
)

// The limits of a frame in a file. A shorter one is the zero that a tool writes when it has no time.
const (
	ShortestCapturedFrame = 500 * time.Nanosecond
	LongestCapturedFrame  = 24 * time.Hour
)

// Capture is the frame lengths of a real program, or of several at once.
type Capture struct {
	Name   string
	Chains []Chain // none is empty
	Chosen int     // the chain that plays unless swap-chain names another

	// How the file was read, for its note.
	Format  string
	Unit    Unit
	Remarks []string
}

// Chain is the frames of one swap chain.
type Chain struct {
	Name     string          // program, process and address; empty if the file names none
	Lengths  []time.Duration // set only by NewChain and Add
	Unitless *Unitless       // set if the lengths rest on a guess of the unit
	Remarks  []string        // for the file's note

	total             time.Duration // at most a Year
	seconds           float64
	shortest, longest time.Duration
}

// NewChain returns a chain of these frames.
func NewChain(name string, lengths []time.Duration) Chain {
	chain := Chain{Name: name, Lengths: lengths}
	for _, length := range lengths {
		chain.addToTotals(length)
	}
	return chain
}

// Add appends a frame.
func (c *Chain) Add(length time.Duration) {
	c.Lengths = append(c.Lengths, length)
	c.addToTotals(length)
}

// addToTotals saves adding up a million frames again at each change of a setting.
func (c *Chain) addToTotals(length time.Duration) {
	if c.total == 0 || length < c.shortest {
		c.shortest = length
	}
	c.longest = max(c.longest, length)
	c.total = min(c.total+length, Year)
	c.seconds += length.Seconds()
}

// FramesPerSecond returns the chain's mean frame rate.
func (c *Chain) FramesPerSecond() float64 { return float64(len(c.Lengths)) / c.seconds }

// OpenCapture loads a capture file. Drivers supply it: the core reads no files.
type OpenCapture func(name string) (*Capture, error)

// fileError already names its place and cause, and needs no list of allowed values.
type fileError struct{ error }

// listStart matches a first duration, which tells a list from the name of a file.
var listStart = regexp.MustCompile(`^[-+]?[\d. ]*\d[\d./ ]*([a-zµμ]{1,2})? *(,|$)`)

// parseFrameTimes reads "none", a list of durations, or the name of a file.
func parseFrameTimes(text string, open OpenCapture) (Value, error) {
	switch {
	case means(text, "none"):
		return frameTimes("none", nil), nil
	case listStart.MatchString(squeeze(text)):
		return parseFrameList(text)
	case open == nil:
		return Value{}, errors.New("files cannot be opened here")
	}
	name := strings.TrimSpace(text)
	capture, err := open(name)
	if err != nil {
		return Value{}, fileError{err}
	}
	value := frameTimes(name, capture)
	value.Capture = capture
	return value, nil
}

func frameTimes(text string, capture *Capture) Value {
	return Value{Text: text, apply: func(s *Settings) { s.Capture = capture }}
}

func parseFrameList(text string) (Value, error) {
	var chain Chain
	var tidy []string
	parseLength := duration(time.Microsecond, LongestCapturedFrame)
	for item := range strings.SplitSeq(strings.TrimRight(text, ", "), ",") {
		length, spelling, err := parseLength(item)
		if err != nil {
			return Value{}, err
		}
		chain.Add(length)
		tidy = append(tidy, spelling)
	}
	return frameTimes(strings.Join(tidy, ","), &Capture{Chains: []Chain{chain}}), nil
}

// Chain returns the swap chain that plays. The settings must have a capture.
func (s *Settings) Chain() *Chain { return s.unconvertedChain().inUnit(s.FrameUnit) }

func (s *Settings) unconvertedChain() *Chain {
	if named := s.namedChain(); named != nil {
		return named
	}
	return &s.Capture.Chains[s.Capture.Chosen]
}

func (s *Settings) namesChain() bool {
	return s.Capture != nil && s.SwapChain != "" && s.Capture.Chains[0].Name != ""
}

// namedChain returns the first chain that has every word of swap-chain in its name, or nil.
func (s *Settings) namedChain() *Chain {
	if !s.namesChain() {
		return nil
	}
	wanted := strings.Fields(strings.ToLower(s.SwapChain))
	for i := range s.Capture.Chains {
		name := strings.ToLower(s.Capture.Chains[i].Name)
		have := strings.Fields(name + " " + strings.ReplaceAll(name, ".exe", ""))
		isMissing := func(word string) bool { return !slices.Contains(have, word) }
		if !slices.ContainsFunc(wanted, isMissing) {
			return &s.Capture.Chains[i]
		}
	}
	return nil
}

func (s *Settings) checkSwapChain() error {
	if !s.namesChain() || s.namedChain() != nil {
		return nil
	}
	const mostListed = 8
	var names []string
	for _, chain := range s.Capture.Chains[:min(len(s.Capture.Chains), mostListed)] {
		names = append(names, fmt.Sprintf("%s (%s)", chain.Name, words.Count(len(chain.Lengths), "frame")))
	}
	return fmt.Errorf("swap-chain: %s is not in %s; allowed: %s",
		words.Quote(s.SwapChain), s.Capture.Name, words.List(names))
}
