package main

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// Each served frame ends with endOfFrame. Some have a statusQuery too, to which a terminal gives statusAnswer.
const (
	endOfFrame   = "\x1b[?2026l"
	statusQuery  = "\x1b[5n"
	statusAnswer = "\x1b[0n"
)

// client is a student on loopback that answers every query. It is its own connection, to count the bytes.
type client struct {
	net.Conn
	bytes   atomic.Int64
	frames  atomic.Int64
	press   func(keys string)
	wasTold atomic.Bool // that the server is busy
}

func (s *client) dial(address string) net.Conn {
	s.Conn = harness.Must(net.Dial("tcp", address))
	return s
}

func (s *client) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	s.bytes.Add(int64(n))
	return n, err
}

var names atomic.Int64

func newName() string { return fmt.Sprint("student", names.Add(1)) }

// A joiner adds a student to a class.
type joiner func(server) *client

func bySSH(width, height int, colorTerm string) joiner {
	return func(s server) *client {
		joined := &client{}
		output, input := openShell(joined.dial(s.address), ssh.Password(classCode), width, height, colorTerm)
		keyboard := harness.Locked(input)
		joined.press = func(keys string) { _, _ = io.WriteString(keyboard, keys) } // the next read reports a failure
		go joined.countAndAnswer(output)
		return joined
	}
}

func openShell(conn net.Conn, auth ssh.AuthMethod, width, height int, colorTerm string) (io.Reader, io.Writer) {
	login, channels, requests, err := ssh.NewClientConn(conn, "bench", &ssh.ClientConfig{
		User:            newName(),
		Auth:            []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // our own server, on loopback
	})
	harness.Must(0, err)
	session := harness.Must(ssh.NewClient(login, channels, requests).NewSession())
	output := harness.Must(session.StdoutPipe())
	input := harness.Must(session.StdinPipe())
	harness.Must(0, session.Setenv("COLORTERM", colorTerm))
	harness.Must(0, session.RequestPty("xterm-256color", height, width, nil))
	harness.Must(0, session.Shell())
	return output, input
}

// countAndAnswer counts frames and answers every query, until the connection ends.
func (s *client) countAndAnswer(output io.Reader) {
	buffer := make([]byte, 16<<10)
	for {
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		s.frames.Add(int64(bytes.Count(buffer[:n], []byte(endOfFrame))))
		if !s.wasTold.Load() && bytes.Contains(buffer[:n], []byte("busy")) {
			s.wasTold.Store(true)
		}
		if queries := bytes.Count(buffer[:n], []byte(statusQuery)); queries > 0 {
			s.press(strings.Repeat(statusAnswer, queries))
		}
	}
}

type crowd []*client

// gather has students join by each way in turn.
func gather(s server, count int, ways ...joiner) crowd {
	students := make(crowd, count)
	const atOnce = 20
	var joining sync.WaitGroup
	for first := range atOnce {
		joining.Go(func() {
			for i := first; i < count; i += atOnce {
				students[i] = ways[i%len(ways)](s)
			}
		})
	}
	joining.Wait()
	return students
}

func (c crowd) leave() {
	for _, student := range c {
		_ = student.Close()
	}
}

// load is what a crowd got, and what that cost the server.
type load struct {
	slowest, median float64 // frames a second
	cores           float64
	cpuPerFrame     time.Duration
	bytesPerFrame   float64
}

func (c crowd) measure(s server, span time.Duration) load {
	framesBefore, bytesBefore := c.counts()
	cpuBefore := s.cpuSeconds()
	seconds := timed(func() { time.Sleep(span) }).Seconds()
	cpu := s.cpuSeconds() - cpuBefore
	frames, bytes := c.counts()

	allFrames := 0.0
	for i := range frames {
		frames[i] -= framesBefore[i]
		allFrames += frames[i]
	}
	slices.Sort(frames)
	return load{
		slowest:       frames[0] / seconds,
		median:        frames[len(frames)/2] / seconds,
		cores:         cpu / seconds,
		cpuPerFrame:   time.Duration(cpu / max(allFrames, 1) * float64(time.Second)),
		bytesPerFrame: (bytes - bytesBefore) / max(allFrames, 1),
	}
}

func (c crowd) counts() (framesOfEach []float64, bytes float64) {
	for _, student := range c {
		framesOfEach = append(framesOfEach, float64(student.frames.Load()))
		bytes += float64(student.bytes.Load())
	}
	return framesOfEach, bytes
}
