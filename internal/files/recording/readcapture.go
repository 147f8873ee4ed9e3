package recording

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// captures is the frame-time files inside a recording, by their exact names.
type captures map[string]*setup.Capture

// open is a setup.OpenCapture.
func (c captures) open(name string) (*setup.Capture, error) {
	capture := c[name]
	if capture == nil || len(capture.Chains) == 0 {
		return nil, fmt.Errorf("the recording does not hold the capture %s", words.Quote(name))
	}
	for _, chain := range capture.Chains {
		if len(chain.Lengths) == 0 {
			return nil, fmt.Errorf("the capture %s has a chain with no lengths", words.Quote(name))
		}
		if chain.Unitless != nil && len(chain.Unitless.Numbers) != len(chain.Lengths) {
			return nil, fmt.Errorf("the capture %s has not as many numbers as lengths", words.Quote(name))
		}
	}
	return capture, nil
}

func (r *reader) readCaptureLine(kind, rest string) error {
	if kind == "capture" {
		name, err := unquote(rest)
		r.capture = &setup.Capture{Name: words.Plain(name)}
		r.captures[name] = r.capture
		return err
	}
	if r.capture == nil {
		return fmt.Errorf("found %q outside a capture", kind)
	}
	if kind == "chain" {
		name, err := unquote(rest)
		r.capture.Chains = append(r.capture.Chains, setup.Chain{Name: words.Plain(name)})
		return err
	}
	last := len(r.capture.Chains) - 1
	if last < 0 {
		return fmt.Errorf(`found %q before any "chain"`, kind)
	}
	switch kind {
	case "chosen":
		r.capture.Chosen = last
		return nil
	case "numbers":
		return readNumbers(&r.capture.Chains[last], rest)
	}
	return readLengths(&r.capture.Chains[last], rest)
}

func readLengths(chain *setup.Chain, text string) error {
	for field := range strings.FieldsSeq(text) {
		length, err := parseWhole(field, 1, setup.LongestCapturedFrame)
		if err != nil {
			return err
		}
		chain.Add(length)
	}
	return nil
}

func readNumbers(chain *setup.Chain, text string) error {
	if chain.Unitless == nil {
		chain.Unitless = &setup.Unitless{}
	}
	for field := range strings.FieldsSeq(text) {
		number, err := strconv.ParseFloat(field, 64)
		if isPositive := number > 0; err != nil || !isPositive { // NaN is neither positive nor negative
			return fmt.Errorf("found %s; allowed: a number above 0", words.Quote(field))
		}
		chain.Unitless.Numbers = append(chain.Unitless.Numbers, number)
	}
	return nil
}
