package capture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

const (
	mostChains       = 1000
	longestChainName = 120

	// compositor draws the Windows desktop. It often has more frames than the game, and is seldom wanted.
	compositor = "dwm.exe"
)

// findings is what the lines have given so far.
type findings struct {
	chains  map[string]*series
	commas  commaEvidence
	skipped rowCount
}

// series is the numbers of one swap chain.
type series struct {
	values    []value
	generated int // frames that a driver made up between the game's own
}

// rowCount counts the rows of one kind.
type rowCount struct {
	count     int
	firstLine int
}

func (c *rowCount) add(line int) {
	if c.count == 0 || line < c.firstLine {
		c.firstLine = line
	}
	c.count++
}

// parse reads a frame's number. If there is none, the row counts as skipped.
func (f *findings) parse(text string, line int) (v value, isNumber bool, err error) {
	v, isNumber = parseValue(text)
	if !isNumber {
		f.skipped.add(line)
		return v, false, refuseSpoiltNumber(text, line)
	}
	if v.number > 0 {
		f.commas.add(text, line)
	}
	v.line = int32(line)
	return v, true, nil
}

// add reads a frame's number, in a file that names no swap chains.
func (f *findings) add(text string, line int) error {
	v, isNumber, err := f.parse(text, line)
	if !isNumber {
		return err
	}
	only, err := f.chain(nil, line)
	if err != nil {
		return err
	}
	only.values = append(only.values, v)
	return nil
}

// chain returns the series of this name, which may be new.
func (f *findings) chain(name []byte, line int) (*series, error) {
	if known := f.chains[string(name)]; known != nil { // a look-up makes no copy of the name
		return known, nil
	}
	if len(f.chains) == mostChains {
		return nil, mistakeAt(line, "found more than %d swap chains", mostChains)
	}
	if f.chains == nil {
		f.chains = map[string]*series{}
	}
	f.chains[string(name)] = &series{}
	return f.chains[string(name)], nil
}

// capture turns the findings into frames.
func (f *findings) capture(about description) (*setup.Capture, error) {
	result := &setup.Capture{Format: about.name}
	for _, name := range f.namesBySize() {
		if err := refuseThousands(f.chains[name].values, about.unit); err != nil {
			return nil, err
		}
		reading, err := readFrames(f.chains[name], about, &f.skipped)
		if err != nil {
			return nil, err
		}
		if len(reading.chain.Lengths) == 0 {
			continue
		}
		result.Unit = cmp.Or(result.Unit, reading.unit)
		reading.chain.Name = words.OneLine(words.Shorten(name, longestChainName))
		result.Chains = append(result.Chains, reading.chain)
	}
	if len(result.Chains) == 0 {
		return nil, mistakeAt(0, "found no frame times: read as %s, no row has a time above 0", about.name)
	}
	if err := f.commas.doubt(result.Unit); err != nil {
		return nil, err
	}
	slices.SortFunc(result.Chains, mostFramesFirst)
	result.Chosen = max(slices.IndexFunc(result.Chains, isNotCompositor), 0)
	result.Remarks = f.remarks(about)
	return result, nil
}

// namesBySize gives the chains an order, so that one file always gets the same message.
func (f *findings) namesBySize() []string {
	var names []string
	for name := range f.chains {
		names = append(names, name)
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(len(f.chains[b].values), len(f.chains[a].values)), cmp.Compare(a, b))
	})
	return names
}

func mostFramesFirst(a, b setup.Chain) int {
	return cmp.Or(cmp.Compare(len(b.Lengths), len(a.Lengths)), cmp.Compare(a.Name, b.Name))
}

func isNotCompositor(chain setup.Chain) bool {
	program, _, _ := strings.Cut(chain.Name, " ")
	return !strings.EqualFold(program, compositor)
}

func (f *findings) remarks(about description) []string {
	var remarks []string
	if about.coverage > 0 {
		remarks = append(remarks, fmt.Sprintf("only a sample (%.2g%% of the frames), played one after another",
			100*about.coverage))
	}
	if about.remark != "" {
		remarks = append(remarks, about.remark)
	}
	if f.skipped.count == 0 {
		return append(remarks, "skipped no rows")
	}
	skipped := "skipped " + words.Count(f.skipped.count, "row") + " with no usable frame time"
	if f.skipped.firstLine > 0 { // JSON has no lines to speak of
		skipped += fmt.Sprintf(" (first: line %d)", f.skipped.firstLine)
	}
	return append(remarks, skipped)
}
