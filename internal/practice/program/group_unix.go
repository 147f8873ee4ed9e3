//go:build unix

package program

import (
	"os/exec"
	"strconv"
	"sync"
	"syscall"
)

// group is a program and the processes that it starts.
type group struct {
	end func() // kills them all. It acts once, since the group's number may later be another's
}

// startGroup starts a command in a session of its own. That makes it a process group, and leaves it no /dev/tty.
func startGroup(command *exec.Cmd) (*group, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		return nil, err
	}
	id := command.Process.Pid
	stopWatchdog := startWatchdog(id)
	end := func() {
		_ = syscall.Kill(-id, syscall.SIGKILL) // fails if all have ended already
		stopWatchdog()
	}
	return &group{end: sync.OnceFunc(end)}, nil
}

// startWatchdog sees that a group ends even if fixstep is killed. The parent-death signal is not enough: only Linux has
// it, and it does not reach grandchildren. The watchdog is a shell that waits on a pipe, which closes when we die.
func startWatchdog(groupID int) (stop func()) {
	watchdog := exec.Command("/bin/sh", "-c", `read -r line; kill -s KILL -- "-$1"`, "fixstep", strconv.Itoa(groupID))
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of whatever kills our own group
	_, err := watchdog.StdinPipe()
	if err == nil {
		err = watchdog.Start()
	}
	if err != nil {
		return func() {} // a system with no shell can still run the program
	}
	return func() {
		_ = watchdog.Process.Kill()
		_ = watchdog.Wait()
	}
}
