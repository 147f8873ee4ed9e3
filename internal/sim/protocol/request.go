// Package protocol is the words that a student's program and fixstep exchange. It does no I/O.
//
// The program writes a request on a line, after Marker, and reads one line in reply.
package protocol

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/words"
	"fixstep/world"
)

// Marker comes before each request. All else that the program prints is its own.
const Marker = "@fx "

// Version is the number that a kit gives in its hello.
const Version = 1

// Kind is a request's first word.
type Kind string

// The requests.
const (
	Hello Kind = "hello"
	Now   Kind = "now"
	Frame Kind = "frame"
	Body  Kind = "body"
	Step  Kind = "step"
	Draw  Kind = "draw"
)

// forms gives each request as it is written.
var forms = map[Kind]string{
	Hello: "hello 1", Now: "now", Frame: "frame", Body: "body", Step: "step DT JUMP", Draw: "draw X Y ANGLE",
}

// Request is one thing that a program asks.
type Request struct {
	Kind Kind
	DT   float64    // for Step, in seconds
	Jump bool       // for Step
	Pose world.Pose // for Draw
}

// Parse reads what follows the marker. Its error is a *Fault.
func Parse(text string) (Request, error) {
	fields := strings.Fields(text)
	if len(fields) == 0 {
		return Request{}, faultf(BadRequest, "found nothing after %s", strings.TrimSpace(Marker))
	}
	request := Request{Kind: Kind(fields[0])}
	form, known := forms[request.Kind]
	if !known {
		return Request{}, faultf(BadRequest, "found %s; allowed: hello, now, frame, body, step or draw",
			words.Quote(text))
	}
	if len(fields) != len(strings.Fields(form)) {
		return Request{}, faultf(BadRequest, "found %s; allowed: %s", words.Quote(text), form)
	}
	numbers, err := parseNumbers(request.Kind, fields[1:])
	if err != nil {
		return Request{}, err
	}
	return request.with(numbers)
}

func parseNumbers(kind Kind, fields []string) ([]float64, error) {
	numbers := make([]float64, len(fields))
	for i, field := range fields {
		number, err := strconv.ParseFloat(words.WithPoint(field), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, faultf(BadNumber, "%s was given %s; allowed: a finite number", kind, words.Quote(field))
		}
		numbers[i] = number
	}
	return numbers, nil
}

func (r Request) with(numbers []float64) (Request, error) {
	switch r.Kind {
	case Hello:
		if numbers[0] != Version {
			return Request{}, faultf(BadRequest, "the kit speaks version %g; allowed: %d", numbers[0], Version)
		}
	case Step:
		if numbers[0] < 0 {
			return Request{}, faultf(BadNumber, "step was given %g s; allowed: 0 and up", numbers[0])
		}
		if numbers[1] != 0 && numbers[1] != 1 {
			return Request{}, faultf(BadNumber, "step was given the jump %g; allowed: 0 or 1", numbers[1])
		}
		r.DT = numbers[0]
		r.Jump = numbers[1] == 1
	case Draw:
		r.Pose = world.Pose{Position: world.Vec{X: numbers[0], Y: numbers[1]}, Angle: numbers[2]}
	}
	return r, nil
}

func faultf(name FaultName, format string, values ...any) error {
	return &Fault{Name: name, Evidence: fmt.Sprintf(format, values...)}
}
