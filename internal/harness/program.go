package harness

import (
	"os"
	"os/exec"
	"time"

	"github.com/creack/pty"
)

// Program is a command that runs in a Terminal.
type Program struct {
	*Terminal
	*exec.Cmd
	PTY *os.File
}

// Environment is a plain modern terminal's.
func Environment(extra ...string) []string {
	return append([]string{"PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}, extra...)
}

// Start runs a command on a pseudo-terminal.
func Start(command *exec.Cmd, width, height int, answers bool) *Program {
	file := Must(pty.StartWithSize(command, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	terminal := Attach(file, file, width, height, answers)
	return &Program{Terminal: terminal, Cmd: command, PTY: file}
}

// Finish waits for the command and all its output, and returns its exit status.
func (p *Program) Finish() int {
	watchdog := time.AfterFunc(Patience, func() { _ = p.Process.Kill() })
	defer watchdog.Stop()
	_ = p.Wait() // the status says it all
	<-p.ended
	return p.ProcessState.ExitCode()
}

// Stop ends the command, if it is still running.
func (p *Program) Stop() {
	if p.ProcessState == nil {
		_ = p.Process.Kill()
		_ = p.Wait()
	}
	_ = p.PTY.Close()
}
