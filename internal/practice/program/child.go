package program

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"fixstep/internal/words"
)

// child is a process of the operating system, with our ends of its three pipes.
type child struct {
	command *exec.Cmd
	group   *group
	ended   chan struct{} // closed when the process and its group have ended

	stdin, stdout, stderr *os.File
}

// usersEnvironment is nil unless KeepEnvironment was called. A program then gets this process's own.
var usersEnvironment []string

// KeepEnvironment gives every later program the environment as it is now.
// Call it before a screen opens, since that must hide some variables from tcell.
func KeepEnvironment() { usersEnvironment = os.Environ() }

func startChild(command []string) (*child, error) {
	if len(command) == 0 || command[0] == "" {
		return nil, errors.New("there is no command to run")
	}
	c := &child{command: exec.Command(command[0], command[1:]...), ended: make(chan struct{})}
	c.command.Env = usersEnvironment
	started := make(chan error)
	go c.run(started)
	if err := <-started; err != nil {
		c.closePipes()
		return nil, whyNotStarted(command[0], err)
	}
	return c, nil
}

func (c *child) run(started chan<- error) {
	// Linux sends the parent-death signal when the thread that started the child ends. So keep that thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	err := c.start()
	started <- err
	if err != nil {
		return
	}
	_ = c.command.Wait() // ProcessState says how it went
	c.group.end()
	close(c.ended)
}

// start makes the pipes itself. Those of os/exec are closed by Wait, which could lose a traceback.
func (c *child) start() error {
	var theirStdin, theirStdout, theirStderr *os.File
	defer func() { closeAll(theirStdin, theirStdout, theirStderr) }()

	var err error
	theirStdin, c.stdin, err = os.Pipe()
	if err != nil {
		return err
	}
	c.stdout, theirStdout, err = os.Pipe()
	if err != nil {
		return err
	}
	c.stderr, theirStderr, err = os.Pipe()
	if err != nil {
		return err
	}
	c.command.Stdin = theirStdin
	c.command.Stdout = theirStdout
	c.command.Stderr = theirStderr
	c.group, err = startGroup(c.command)
	return err
}

func (c *child) closePipes() { closeAll(c.stdin, c.stdout, c.stderr) }

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // harmless if it is nil
	}
}

func whyNotStarted(name string, err error) error {
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	name = words.Plain(name)
	switch {
	case isFile:
		return fmt.Errorf("cannot run the file %s (%w); %s", name, rootCause(err), howToRun())
	case errors.Is(err, exec.ErrNotFound) && strings.Contains(name, " "):
		return fmt.Errorf("there is no program called %q; write the command without quotes around it", name)
	case errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("%s is not installed, or is not on the PATH", name)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot run %s: there is no such file", name)
	case statErr == nil:
		return fmt.Errorf("cannot run %s: it is a folder", name)
	}
	return fmt.Errorf("cannot run %s: %w", name, rootCause(err))
}

func howToRun() string {
	const advice = "put its interpreter first, as in %s, or give a compiled program's path, as in %s"
	if runtime.GOOS == "windows" {
		return fmt.Sprintf(advice, "py loop.py", `.\loop.exe`)
	}
	return fmt.Sprintf(advice, "python3 loop.py", "./loop")
}

// rootCause leaves out the names of system calls, which mean nothing to a student.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
