package toml

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/words"
)

// IsNumber reports whether a key holds one of TOML's own numbers, such as 1_000.
func (t Table) IsNumber(key string) bool {
	return t.Has(key) && t.node.fields[key].kind == numberKind
}

// Number reads a finite number, which may be in quotes and have a decimal comma.
func (t Table) Number(key string, otherwise float64) float64 {
	if !t.Has(key) {
		return otherwise
	}
	return t.toNumber(key, t.node.fields[key])
}

// Whole reads a whole number from low to high.
func (t Table) Whole(key string, otherwise, low, high int) int {
	if !t.Has(key) {
		return otherwise
	}
	number := t.Number(key, 0)
	if number != math.Trunc(number) || number < float64(low) || number > float64(high) {
		t.Refuse(key, fmt.Sprintf("a whole number from %d to %d", low, high))
		return otherwise
	}
	return int(number)
}

// Numbers reads a list of any length.
func (t Table) Numbers(key string) []float64 {
	var numbers []float64
	for _, item := range t.items(key) {
		numbers = append(numbers, t.toNumber(key, item))
	}
	return numbers
}

// Tuple reads a list with one number for each name, as in [x, y]. A missing key gives zeros.
func (t Table) Tuple(key string, names ...string) []float64 {
	if !t.Has(key) {
		return make([]float64, len(names))
	}
	return t.toTuple(key, t.node.fields[key], names)
}

// Tuples reads a list of tuples.
func (t Table) Tuples(key string, names ...string) [][]float64 {
	var tuples [][]float64
	for _, item := range t.items(key) {
		tuples = append(tuples, t.toTuple(key, item, names))
	}
	return tuples
}

func (t Table) toTuple(key string, list *node, names []string) []float64 {
	numbers := make([]float64, len(names))
	if len(list.items) != len(names) {
		t.refuseNode(key, list, "["+strings.Join(names, ", ")+"]")
		return numbers
	}
	for i, item := range list.items {
		numbers[i] = t.toNumber(key, item)
	}
	return numbers
}

func (t Table) toNumber(key string, value *node) float64 {
	written := plainDigits(value.text)
	withPoint := words.WithPoint(written)
	number, err := strconv.ParseFloat(withPoint, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		t.refuseNode(key, value, "a finite number")
		return 0
	}
	if thousands, possible := words.AsThousands(written); possible {
		t.refuseNode(key, value, "a number with no doubt about its comma: "+thousands+" or "+withPoint)
	}
	return number
}

// plainDigits respells a number without full-width digits, TOML's underscores or spaces around it.
func plainDigits(text string) string {
	text = words.Narrow(text)
	text = strings.ReplaceAll(text, "_", "")
	return strings.TrimSpace(text)
}
