package harness

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// NeedSSH skips a test aloud where OpenSSH's client is not installed.
func NeedSSH(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		SkipAloud(t, "some tests of the classroom need OpenSSH's ssh, which is not installed")
	}
}

// SSH returns an OpenSSH command that gives a password to a server on loopback,
// and reads none of the user's own files. folder takes its helper script.
func SSH(folder, address, user, password string, arguments ...string) *exec.Cmd {
	name, port, _ := net.SplitHostPort(address)
	options := []string{
		"-F", os.DevNull,
		"-p", port,
		"-l", user,
		"-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=" + os.DevNull,
		"-o", "LogLevel=ERROR",
		"-o", "NumberOfPasswordPrompts=1",
		"-o", "IdentityAgent=none",
		"-o", "IdentitiesOnly=yes",
		"-o", "IdentityFile=" + filepath.Join(folder, "id_"+user),
		name,
	}
	command := exec.Command("ssh", append(options, arguments...)...)
	command.Env = Environment(
		"SSH_ASKPASS="+writePasswordScript(folder),
		"SSH_ASKPASS_REQUIRE=force",
		"TEST_PASSWORD="+password,
	)
	return command
}

// writePasswordScript returns the path of a script that prints $TEST_PASSWORD.
func writePasswordScript(folder string) string {
	script := Must(os.CreateTemp(folder, "askpass"))
	Must(script.WriteString("#!/bin/sh\nprintf '%s\\n' \"$TEST_PASSWORD\"\n"))
	Must(0, script.Chmod(0o700))
	Must(0, script.Close())
	return script.Name()
}
