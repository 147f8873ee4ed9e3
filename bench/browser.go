package main

import (
	"bytes"
	"context"
	"time"

	"github.com/coder/websocket"

	"fixstep/internal/harness"
)

// browsers compares the two ways in, on the opening screen in truecolor.
func browsers() {
	heading("100 students", "Way in", "Bytes a frame", "Server CPU a frame, µs", "÷ SSH")
	browserRows("own runs")
	browserRows("following", "--follow")
}

func browserRows(name string, flags ...string) {
	ways := []struct {
		name string
		join joiner
	}{
		{"SSH, 80x24", bySSH(80, 24, "truecolor")},
		{"browser, 80x24", byBrowser(harness.LaptopView)},
		{"phone, 60x20", byBrowser(harness.PhoneView)},
	}
	sizes := make([]float64, len(ways))
	var trials []trial
	for i, way := range ways {
		trials = append(trials, func() time.Duration {
			s := present.serve(1, flags...)
			defer s.stop()
			crowd := gather(s, 100, way.join)
			defer crowd.leave()
			time.Sleep(2 * time.Second)
			load := crowd.measure(s, 5*time.Second)
			sizes[i] = load.bytesPerFrame
			return load.cpuPerFrame
		})
	}
	times := medianTimes(3, trials...)
	for i, way := range ways {
		row("%s | %s | %.0f | %.0f | %.2f", name, way.name, sizes[i], micro(times[i]), ratio(times[i], times[0]))
	}
}

// byBrowser joins as the page does. It decodes no cells, since it shares the machine with the server.
func byBrowser(view harness.View) joiner {
	return func(s server) *client {
		joined := &client{}
		page := harness.OpenPage(joined.dial(s.webAddress))
		page.Send(map[string]any{"name": newName(), "code": classCode, "view": view})
		joined.press = page.Type
		go joined.countAndAnswerAsPage(page.Socket)
		return joined
	}
}

func (s *client) countAndAnswerAsPage(socket *websocket.Conn) {
	const query = "\xf2" // it ends a frame. A colour that looks like it gets an answer that the server ignores.
	var frame bytes.Buffer
	for {
		kind, message, err := socket.Reader(context.Background())
		if err != nil {
			return
		}
		frame.Reset()
		_, _ = frame.ReadFrom(message) // the next call reports a failure
		if kind == websocket.MessageBinary && frame.Len() > len(query) {
			s.frames.Add(1)
		}
		if bytes.HasSuffix(frame.Bytes(), []byte(query)) {
			s.press(statusAnswer)
		}
	}
}
