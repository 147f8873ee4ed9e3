package term

import (
	"context"
	"time"

	"fixstep/internal/term/keys"
)

// await sleeps until something needs a turn.
func (d *driver) await(ctx context.Context, timer *time.Timer) error {
	for {
		// A select never chooses a nil channel.
		var written <-chan error
		if d.waitsForWrite() {
			written = d.written
		}
		var echoed <-chan echo
		if d.echoing {
			echoed = d.echoed
		}
		var input <-chan []byte
		var events <-chan []keys.Event
		if !d.parser.hasEvents() { // what is not read yet waits with the sender
			input = d.Input
			events = d.Events
		}

		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-timer.C:
			d.parse(nil, time.Now())
		case <-d.Wake:
			d.stale = true
		case err := <-written:
			d.writing = false
			if err != nil {
				return ErrGone
			}
			d.echoIfSilent(time.Now())
		case answer := <-echoed:
			d.echoing = false
			d.echoPacer.echoed(answer.number, answer.took, time.Now())
		case d.parser.events = <-events:
		case data, open := <-input:
			if !open {
				return ErrGone
			}
			d.receive(data)
			_, pending := d.parser.timeout()
			if !d.stale && !d.parser.hasEvents() && !pending {
				continue // a mere answer changes nothing on screen
			}
		}
		return nil
	}
}

// waitsForWrite reports whether a picture or an echo must follow the write that is under way.
func (d *driver) waitsForWrite() bool {
	mayNeedEcho := d.Echo != nil && !d.pacer.hasAnswered
	return d.writing && (d.stale || mayNeedEcho)
}

func (d *driver) parse(data []byte, now time.Time) {
	d.parser.linkDelay = max(d.pacer.delay, d.echoPacer.delay)
	d.parser.feed(data, now)
}

// receive parses input, and acts on the terminal's answers in it.
func (d *driver) receive(data []byte) {
	now := time.Now()
	d.parse(data, now)
	answers := &d.parser.answers
	for range answers.statuses {
		d.pacer.answer(now)
	}
	answers.statuses = 0

	if answers.wideBlocks {
		answers.wideBlocks = false
		d.Mode = asciiFor(d.Mode)
		d.stale = true
		d.Encoder.Forget()
	}
}
