package main

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

const classCode = "bench"

// server is the real binary on loopback. Its use of the machine is read from Linux's /proc.
type server struct {
	command    *exec.Cmd
	address    string
	webAddress string
	state      string // its folder
}

// serve starts a build on so many cores.
func (b build) serve(cores int, flags ...string) server {
	state := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	teachers := filepath.Join(state, "teachers")
	harness.Must(0, os.WriteFile(teachers, ssh.MarshalAuthorizedKey(teacherKey.PublicKey()), 0o600))
	arguments := []string{"serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--state", state}
	arguments = append(arguments, "--teacher-keys", teachers, "--max-connections", "1000")
	command := exec.Command(b.path(), append(arguments, flags...)...)
	command.Env = harness.Environment("FIXSTEP_CODE="+classCode, "GOMAXPROCS="+strconv.Itoa(cores))
	output := harness.Must(command.StdoutPipe())
	harness.Must(0, command.Start())

	buffer := make([]byte, 4096)
	invitation := string(buffer[:harness.Must(output.Read(buffer))]) // it is written at once
	port := strings.Fields(invitation)[2]                            // ssh -p PORT ...
	_, page, _ := strings.Cut(invitation, "http://")
	return server{command: command, address: "127.0.0.1:" + port, webAddress: strings.TrimSpace(page), state: state}
}

var teacherKey = harness.Must(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed([]byte(rand.Text() + rand.Text())[:32])))

// teach opens the teacher's console over SSH.
func (s server) teach() *harness.Terminal {
	conn := harness.Must(net.Dial("tcp", s.address))
	output, input := openShell(conn, ssh.PublicKeys(teacherKey), 80, 24, "")
	console := harness.Attach(output, harness.Locked(input), 80, 24, true)
	harness.Must(0, console.Await("Join this class"))
	console.Type("\r")
	return console
}

// savedVotes returns how many students a build's report finds to have voted.
func (s server) savedVotes(b build) int {
	rows := bytes.Count(b.output("report", "--state", s.state), []byte("\n"))
	return rows - 1
}

func (s server) stop() {
	harness.Must(0, s.command.Process.Kill())
	_ = s.command.Wait() // it says that it was killed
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
