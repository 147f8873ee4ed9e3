// Package capture reads files of frame times.
package capture

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
)

const (
	longestRow    = 64 << 10
	mostTitleRows = 50
	mostChains    = 1000
)

// frameColumns are the headings under which captures keep a frame's length in
// milliseconds, best first: PresentMon's three layouts, MangoHud's, and plain lists'.
var frameColumns = []string{"msbetweenpresents", "frametime", "frametimems", "frametimes", "ms", "milliseconds"}

var chainColumns = []string{"application", "processid", "swapchainaddress"}

// captureReader takes a capture a line at a time.
type captureReader struct {
	file      string
	line      int
	separator byte // 0 for a plain list
	column    int  // of the frame's length; -1 until the layout is known
	width     int  // fields in the header
	naming    []int
	fields    []string

	chains       map[string]*lab.Chain
	key          []byte
	skipped      int
	firstSkipped int
	titles       int
	doubt        error // a number that could be read two ways, until another settles it
	commas       int   // such numbers
	others       int   // numbers with no decimal comma
	decimalComma bool
}

// Open reads a capture from a file.
func Open(path string) (*lab.Capture, error) {
	return textfile.WithFile(path, textfile.MaxStreamBytes, func(r io.Reader) (*lab.Capture, error) { return Read(path, r) })
}

// Read reads a PresentMon CSV, a MangoHud log or milliseconds one a line.
func Read(file string, r io.Reader) (*lab.Capture, error) {
	c := captureReader{file: file, column: -1, chains: map[string]*lab.Chain{}}
	scanner := textfile.Lines(r, longestRow)
	for scanner.Scan() {
		c.line++
		line, whole := strings.CutSuffix(scanner.Text(), "\n")
		if err := c.readLine(line, whole); err != nil {
			return nil, &textfile.Error{File: file, Line: c.line, Problem: err.Error()}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return nil, &textfile.Error{File: file, Line: c.line + 1, Problem: "the line is longer than 64 KiB; this is not a capture"}
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return c.finish()
}

var errNoLayout = errors.New("found no frame times; allowed: a PresentMon CSV (MsBetweenPresents or FrameTime), " +
	"a MangoHud log (frametime), or milliseconds one a line")

func (c *captureReader) readLine(line string, whole bool) error {
	if trimmed := strings.Trim(line, " \t,;\"\u00a0\x1a"); trimmed == "" || trimmed[0] == '#' {
		return nil
	}
	if c.column < 0 && !c.findLayout(line) {
		c.firstSkipped = cmp.Or(c.firstSkipped, c.line)
		if c.titles++; c.column < 0 && c.titles > mostTitleRows {
			return errNoLayout
		}
		return nil
	}
	if c.separator == 0 {
		return c.addFrame(strings.Trim(line, " \t,;\"\u00a0"), "")
	}

	c.split(line)
	extra := c.fields[min(c.width, len(c.fields)):]
	switch {
	case isTotal(c.fields[0]), len(c.fields) <= c.column, !whole && len(c.fields) < c.width: // a log may stop in mid line
		c.skip()
		return nil
	case slices.ContainsFunc(extra, func(field string) bool { return field != "" }):
		return fmt.Errorf("the row has %d fields and the header %d; if its decimals have commas, save it with semicolons between the fields", len(c.fields), c.width)
	}
	c.key = c.key[:0]
	for _, column := range c.naming {
		c.key = append(append(c.key, c.fields[min(column, len(c.fields)-1)]...), ' ')
	}
	return c.addFrame(c.fields[c.column], string(c.key))
}

// isTotal spots a row that someone added under the data in a spreadsheet.
func isTotal(first string) bool {
	return slices.ContainsFunc([]string{"total", "sum", "average", "mean"}, func(word string) bool { return strings.EqualFold(first, word) })
}

// findLayout looks for a header or a list's first number, and reports whether the line holds data.
func (c *captureReader) findLayout(line string) bool {
	if _, isNumber := parseMilliseconds(strings.Trim(line, " \t,;\"\u00a0")); isNumber {
		c.column, c.separator = 0, 0
		c.skipped = c.titles // in a list, a title cannot be told from a spoilt number
		return true
	}
	for _, c.separator = range []byte{',', ';', '\t', '|'} {
		c.split(line)
		for i, field := range c.fields {
			c.fields[i] = headingNoise.Replace(strings.ToLower(field))
		}
		for _, heading := range frameColumns {
			if column := slices.Index(c.fields, heading); column >= 0 && len(c.fields) > 1 {
				c.column, c.width = column, len(c.fields)
				c.findNaming()
				return false
			}
		}
	}
	return false
}

var headingNoise = strings.NewReplacer(" ", "", "_", "", "-", "", "(", "", ")", "", "[", "", "]", "")

func (c *captureReader) findNaming() {
	for _, heading := range chainColumns {
		if column := slices.Index(c.fields, heading); column >= 0 {
			c.naming = append(c.naming, column)
		}
	}
}

// split cuts a line into fields. encoding/csv would need the separator before
// the header is found, and could swallow the file after one stray quote.
func (c *captureReader) split(line string) {
	c.fields = c.fields[:0]
	start, quoted := 0, false
	for i := 0; i <= len(line); i++ {
		if i == len(line) || line[i] == c.separator && !quoted {
			c.fields = append(c.fields, strings.TrimSpace(strings.Trim(strings.TrimSpace(line[start:i]), `"`)))
			start = i + 1
		} else if line[i] == '"' {
			quoted = !quoted
		}
	}
}

func parseMilliseconds(text string) (float64, bool) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(text, "'"), "ms"), "MS"))
	comma, point := strings.LastIndexByte(text, ','), strings.LastIndexByte(text, '.')
	switch {
	case comma >= 0 && point > comma: // 1,234.5
		text = strings.ReplaceAll(text, ",", "")
	case comma >= 0: // 16,7 or 1.234,5
		text = strings.Replace(strings.ReplaceAll(text, ".", ""), ",", ".", 1)
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		if narrow := words.Narrow(text); narrow != text {
			return parseMilliseconds(narrow)
		}
	}
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

var (
	severalPoints = regexp.MustCompile(`^\d{1,3}(\.\d{3}){2,}$`)
	severalValues = regexp.MustCompile(`^[\d.,]+([;\t ]+[\d.,]+)+$|^\d+\.\d+,\d+\.`)
)

func (c *captureReader) addFrame(text, chainName string) error {
	milliseconds, isNumber := parseMilliseconds(text)
	switch {
	case !isNumber && severalPoints.MatchString(text):
		return fmt.Errorf("found %s: a spreadsheet took the decimal point for a mark of thousands; import the original with the point as the decimal mark", words.Quote(text))
	case c.separator == 0 && severalValues.MatchString(text):
		return fmt.Errorf("found %s; allowed: one number a line, or a header that names the column frametime", words.Quote(text))
	case !isNumber || milliseconds < 0.0005:
		c.skip()
		return nil
	case milliseconds > float64(lab.LongestCapturedFrame.Milliseconds()):
		return fmt.Errorf("found a frame of %s ms; allowed: up to 24 hours", words.Quote(text))
	}
	c.weighComma(text)
	chain := c.chains[chainName]
	if chain == nil {
		if len(c.chains) == mostChains {
			return fmt.Errorf("found more than %d swap chains", mostChains)
		}
		chain = &lab.Chain{Name: words.OneLine(words.Shorten(chainName, 120))}
		c.chains[chainName] = chain
	}
	chain.Lengths = append(chain.Lengths, time.Duration(math.Round(milliseconds*1e6)))
	return nil
}

// weighComma doubts "1,250" among numbers that have decimal points. Alone, or
// among other commas, its comma is a decimal mark: frames do not all last seconds.
func (c *captureReader) weighComma(text string) {
	comma, point := strings.IndexByte(text, ',') >= 0, strings.IndexByte(text, '.') >= 0
	switch {
	case comma && !point && len(text)-strings.IndexByte(text, ',') == 4 && text[0] != '0':
		if c.commas++; c.doubt == nil {
			c.doubt = &textfile.Error{File: c.file, Line: c.line, Problem: fmt.Sprintf("the comma in %s is ambiguous, since other rows have none; write the number with a point or with no comma", words.Quote(text))}
		}
	case comma && !point:
		c.decimalComma = true
	default:
		c.others++
	}
}

func (c *captureReader) skip() {
	if c.skipped++; c.skipped == 1 {
		c.firstSkipped = c.line
	}
}

func (c *captureReader) finish() (*lab.Capture, error) {
	if len(c.chains) == 0 {
		return nil, &textfile.Error{File: c.file, Problem: errNoLayout.Error()}
	}
	if c.doubt != nil && !c.decimalComma && c.others >= c.commas {
		return nil, c.doubt
	}
	capture := &lab.Capture{Name: words.Plain(c.file)}
	for _, chain := range c.chains {
		capture.Chains = append(capture.Chains, *chain)
	}
	slices.SortFunc(capture.Chains, func(a, b lab.Chain) int {
		return cmp.Or(cmp.Compare(len(b.Lengths), len(a.Lengths)), cmp.Compare(a.Name, b.Name))
	})
	if c.skipped > 0 {
		capture.Skipped = fmt.Sprintf("skipped %s with no usable frame time (first: line %d)", words.Count(c.skipped, "row"), c.firstSkipped)
	}
	return capture, nil
}
