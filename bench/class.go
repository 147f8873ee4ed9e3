package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// server is the real binary on loopback, held to one core. Its use of the machine is read from Linux's /proc.
type server struct {
	*exec.Cmd
	address, state string
}

func serve(arguments ...string) server {
	state := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	command := exec.Command(harness.Binary(), append([]string{"serve", "--listen", "127.0.0.1:0", "--state", state}, arguments...)...)
	command.Env = harness.Environment("FIXSTEP_CODE=bench", "GOMAXPROCS=1")
	output := harness.Must(command.StdoutPipe())
	harness.Must(0, command.Start())
	return server{command, "127.0.0.1:" + strings.Fields(harness.Must(bufio.NewReader(output).ReadString('\n')))[2], state}
}

func (s server) stop() {
	harness.Must(0, s.Process.Signal(os.Interrupt))
	harness.Must(0, s.Wait())
	harness.Must(0, os.RemoveAll(s.state))
}

func procFile(pid int, name string) string {
	return string(harness.Must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, name))))
}

func cpuSeconds(pid int) float64 {
	fields := strings.Fields(procFile(pid, "stat"))
	return float64(harness.Must(strconv.Atoi(fields[13]))+harness.Must(strconv.Atoi(fields[14]))) / 100
}

func peakMegabytes(pid int) float64 {
	_, rest, _ := strings.Cut(procFile(pid, "status"), "VmHWM:")
	return float64(harness.Must(strconv.Atoi(strings.Fields(rest)[0]))) * 1024 / 1e6
}

// attend joins, answers every query, and counts frames.
func attend(address string, frames *atomic.Int64) *ssh.Client {
	client := harness.Must(ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: "student", Auth: []ssh.AuthMethod{ssh.Password("bench")}, HostKeyCallback: ssh.InsecureIgnoreHostKey(), // our own server, on loopback
	}))
	session := harness.Must(client.NewSession())
	output, input := harness.Must(session.StdoutPipe()), harness.Must(session.StdinPipe())
	harness.Must(0, session.RequestPty("xterm-256color", 24, 80, nil))
	harness.Must(0, session.Shell())
	go func() {
		for buffer := make([]byte, 64<<10); ; {
			n, err := output.Read(buffer)
			if err != nil {
				return
			}
			frames.Add(int64(bytes.Count(buffer[:n], []byte("\x1b[?2026l"))))
			_, _ = input.Write(bytes.Repeat([]byte("\x1b[0n"), bytes.Count(buffer[:n], []byte("\x1b[5n")))) // the next read reports a failure
		}
	}()
	return client
}

func class() {
	const settling, span = 12 * time.Second, 10 * time.Second // by then every history is full
	heading("Students", "Slowest, Hz", "Cores", "Peak memory, MB")
	for _, c := range []struct {
		students int
		flags    []string
		name     string
	}{{10, nil, "own runs"}, {100, nil, "own runs"}, {300, []string{"--follow"}, "following"}, {100, []string{"--paused"}, "paused"}} {
		s, frames := serve(c.flags...), make([]atomic.Int64, c.students)
		var clients []*ssh.Client
		for i := range frames {
			clients = append(clients, attend(s.address, &frames[i]))
		}
		time.Sleep(settling)
		for i := range frames {
			frames[i].Store(0)
		}
		cpu := cpuSeconds(s.Process.Pid)
		took := timed(func() { time.Sleep(span) }).Seconds()
		var rates []float64
		for i := range frames {
			rates = append(rates, float64(frames[i].Load())/took)
		}
		row("%d, %s | %.1f | %.2f | %.0f", c.students, c.name, slices.Min(rates), (cpuSeconds(s.Process.Pid)-cpu)/took, peakMegabytes(s.Process.Pid))
		for _, client := range clients {
			_ = client.Close()
		}
		s.stop()
	}
}
