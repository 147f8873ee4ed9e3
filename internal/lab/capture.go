package lab

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"fixstep/internal/words"
)

// LongestCapturedFrame is the longest frame that frame-times accepts.
const LongestCapturedFrame = 24 * time.Hour

// Capture is the frame lengths of a real program, or of several at once.
type Capture struct {
	Name    string
	Chains  []Chain // the one with the most frames first; none is empty
	Skipped string  // what was left out of the file, in words
}

// Chain is the frames of one swap chain.
type Chain struct {
	Name    string // program, process and address; empty if the file names none
	Lengths []time.Duration
}

// OpenCapture loads a capture file. Drivers supply it: the core reads no files.
type OpenCapture func(name string) (*Capture, error)

// fileError already names its place and cause, and needs no list of allowed values.
type fileError struct{ error }

var listStart = regexp.MustCompile(`^[-+]?[\d. ]*\d[\d./ ]*([a-zµμ]{1,2})? *(,|$)`)

func parseCapture(text string, open OpenCapture) (Value, error) {
	var value Value
	var capture *Capture
	var err error
	switch value.Text = strings.TrimSpace(text); {
	case means(text, "none"):
		value.Text = "none"
	case listStart.MatchString(squeeze(text)):
		capture, value.Text, err = parseLengths(text)
	case open == nil:
		err = errors.New("files cannot be opened here")
	default:
		if capture, err = open(value.Text); err != nil {
			return value, fileError{err}
		}
		value.Capture = capture
	}
	value.apply = func(s *Settings) { s.Capture = capture }
	return value, err
}

func parseLengths(text string) (*Capture, string, error) {
	var chain Chain
	var tidy []string
	for item := range strings.SplitSeq(strings.TrimRight(text, ", "), ",") {
		length, spelling, err := duration(time.Microsecond, LongestCapturedFrame)(item)
		if err != nil {
			return nil, "", err
		}
		chain.Lengths, tidy = append(chain.Lengths, length), append(tidy, spelling)
	}
	return &Capture{Chains: []Chain{chain}}, strings.Join(tidy, ","), nil
}

// chain returns the chosen swap chain. Of several that match, it is the largest.
func (s *Settings) chain() (*Chain, error) {
	chains := s.Capture.Chains
	if s.SwapChain == "" || chains[0].Name == "" {
		return &chains[0], nil
	}
	var names []string
	for i, chain := range chains {
		have := strings.Fields(strings.ToLower(chain.Name + " " + strings.ReplaceAll(strings.ToLower(chain.Name), ".exe", "")))
		missing := func(word string) bool { return !slices.Contains(have, word) }
		if !slices.ContainsFunc(strings.Fields(strings.ToLower(s.SwapChain)), missing) {
			return &chains[i], nil
		}
		if i < 8 {
			names = append(names, fmt.Sprintf("%s (%s)", chain.Name, words.Count(len(chain.Lengths), "frame")))
		}
	}
	return &chains[0], fmt.Errorf("swap-chain: %s is not in %s; allowed: %s", words.Quote(s.SwapChain), s.Capture.Name, words.List(names))
}

// captureNote says which frames of a file are played, and what was skipped.
func (s *Settings) captureNote() string {
	if s.Capture == nil || s.Capture.Name == "" {
		return ""
	}
	chain, _ := s.chain()
	note := s.Capture.Name + ": " + words.Count(len(chain.Lengths), "frame")
	if chain.Name != "" {
		note += " of " + chain.Name
	}
	if len(s.Capture.Chains) > 1 {
		note += fmt.Sprintf(", one of %d swap chains (--swap-chain chooses)", len(s.Capture.Chains))
	}
	if s.Capture.Skipped != "" {
		note += "; " + s.Capture.Skipped
	}
	return note
}
