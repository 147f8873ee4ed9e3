package main

import (
	"bytes"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// Each served frame ends with endOfFrame and statusQuery, and a terminal gives statusAnswer.
const (
	endOfFrame   = "\x1b[?2026l"
	statusQuery  = "\x1b[5n"
	statusAnswer = "\x1b[0n"
)

func class() {
	heading("Students", "Slowest, Hz", "Cores", "Peak memory, MB")
	classRow(10, "own runs")
	classRow(100, "own runs")
	classRow(300, "following", "--follow")
	classRow(100, "paused", "--paused")
}

func classRow(students int, name string, flags ...string) {
	s := serve(flags...)
	frames := make([]atomic.Int64, students)
	var clients []*ssh.Client
	for i := range frames {
		clients = append(clients, join(s.address, &frames[i]))
	}
	time.Sleep(12 * time.Second) // by then every history is full

	for i := range frames {
		frames[i].Store(0)
	}
	cpuBefore := s.cpuSeconds()
	seconds := timed(func() { time.Sleep(10 * time.Second) }).Seconds()
	var rates []float64
	for i := range frames {
		rates = append(rates, float64(frames[i].Load())/seconds)
	}
	cores := (s.cpuSeconds() - cpuBefore) / seconds
	row("%d, %s | %.1f | %.2f | %.0f", students, name, slices.Min(rates), cores, s.peakMegabytes())

	for _, client := range clients {
		_ = client.Close()
	}
	s.stop()
}

// join adds a student whose frames are counted.
func join(address string, frames *atomic.Int64) *ssh.Client {
	client := harness.Must(ssh.Dial("tcp", address, &ssh.ClientConfig{
		User:            "student",
		Auth:            []ssh.AuthMethod{ssh.Password(classCode)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // our own server, on loopback
	}))
	session := harness.Must(client.NewSession())
	output := harness.Must(session.StdoutPipe())
	input := harness.Must(session.StdinPipe())
	harness.Must(0, session.RequestPty("xterm-256color", 24, 80, nil))
	harness.Must(0, session.Shell())
	go countAndAnswer(output, input, frames)
	return client
}

// countAndAnswer counts frames and answers every query, until the connection ends.
func countAndAnswer(output io.Reader, input io.Writer, frames *atomic.Int64) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		ends := bytes.Count(buffer[:n], []byte(endOfFrame))
		frames.Add(int64(ends))
		queries := bytes.Count(buffer[:n], []byte(statusQuery))
		_, _ = input.Write(bytes.Repeat([]byte(statusAnswer), queries)) // the next read reports a failure
	}
}
