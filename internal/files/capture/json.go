package capture

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
)

var (
	// An array with a number on each line is a list like any other.
	arrayOnOneLine = regexp.MustCompile(`^\s*\[ *[\d.eE+-]+ *(, *[\d.eE+-]+ *)+(\]\s*$|,)`)
	objectStart    = regexp.MustCompile(`^\s*\{\s*"`)
	// A log with a flat object on each line is a print-out with labels.
	objectOnOneLine = regexp.MustCompile(`^\s*\{[^{}\[\]\r\n]*\},?\s*(\{|$)`)
)

func isJSON(start []byte) bool {
	return arrayOnOneLine.Match(start) || objectStart.Match(start) && !objectOnOneLine.Match(start)
}

// readJSON reads CapFrameX's file, or an array of numbers.
func readJSON(stream io.Reader) (*setup.Capture, error) {
	text, err := io.ReadAll(stream)
	if err != nil {
		return nil, err
	}
	var items []json.RawMessage
	if json.Unmarshal(text, &items) == nil {
		return readJSONItems(items, description{name: "a JSON list"})
	}
	var object map[string]json.RawMessage
	if syntax, isBroken := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &object)); isBroken {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return nil, mistakeAt(line, "the JSON is broken or cut short: %v", syntax)
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if strings.EqualFold(name, "Runs") {
			return readCapFrameX(object[name])
		}
	}
	return nil, mistakeAt(0, "this JSON is not CapFrameX's; allowed: that, or a list such as [16.7, 33.4]")
}

func readJSONItems(items []json.RawMessage, about description) (*setup.Capture, error) {
	found := &findings{}
	for _, item := range items {
		if err := found.add(unquote(string(item)), 0); err != nil {
			return nil, err
		}
	}
	return found.capture(about)
}
