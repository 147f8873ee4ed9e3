package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"fixstep/internal/harness"
)

const classCode = "bench"

// server is the real binary on loopback, held to one core. Its use of the machine is read from Linux's /proc.
type server struct {
	command    *exec.Cmd
	address    string
	webAddress string
	state      string // its folder
}

func serve(flags ...string) server {
	state := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	arguments := append([]string{"serve", "--listen", "127.0.0.1:0", "--state", state}, flags...)
	command := exec.Command(harness.Binary(), arguments...)
	command.Env = harness.Environment("FIXSTEP_CODE="+classCode, "GOMAXPROCS=1")
	output := harness.Must(command.StdoutPipe())
	harness.Must(0, command.Start())
	buffer := make([]byte, 4096)
	invitation := string(buffer[:harness.Must(output.Read(buffer))]) // it is written at once
	port := strings.Fields(invitation)[2]                            // ssh -p PORT ...
	_, page, _ := strings.Cut(invitation, "http://")
	return server{command: command, address: "127.0.0.1:" + port, webAddress: strings.TrimSpace(page), state: state}
}

func (s server) stop() {
	harness.Must(0, s.command.Process.Signal(os.Interrupt))
	harness.Must(0, s.command.Wait())
	harness.Must(0, os.RemoveAll(s.state))
}

func (s server) procFile(name string) string {
	path := fmt.Sprintf("/proc/%d/%s", s.command.Process.Pid, name)
	return string(harness.Must(os.ReadFile(path)))
}

func (s server) cpuSeconds() float64 {
	const ticksPerSecond = 100
	fields := strings.Fields(s.procFile("stat"))
	user := harness.Must(strconv.Atoi(fields[13]))
	system := harness.Must(strconv.Atoi(fields[14]))
	return float64(user+system) / ticksPerSecond
}

func (s server) peakMegabytes() float64 {
	_, rest, _ := strings.Cut(s.procFile("status"), "VmHWM:")
	kibibytes := harness.Must(strconv.Atoi(strings.Fields(rest)[0]))
	return float64(kibibytes) * 1024 / 1e6
}
