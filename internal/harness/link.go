package harness

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Link is a network with a speed and a delay, and buffers that never fill.
type Link struct {
	BytesPerSecond float64 // 0 for no limit
	OneWay         time.Duration
}

// Carry moves bytes over the link until the source ends.
func (l Link) Carry(to io.WriteCloser, from io.Reader) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1<<16)
	go func() {
		defer close(packets)
		for free := time.Now(); ; {
			data := make([]byte, 1400)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			if now := time.Now(); now.After(free) {
				free = now
			}
			if l.BytesPerSecond > 0 {
				free = free.Add(time.Duration(float64(n) / l.BytesPerSecond * float64(time.Second)))
			}
			packets <- packet{data[:n], free.Add(l.OneWay)}
		}
	}()
	for p := range packets {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // a closed end drops the rest
	}
	_ = to.Close()
}

// Proxy listens on loopback, and passes connections over the link to a server there.
func (l Link) Proxy(server string) net.Listener {
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far := Must(net.Dial("tcp", server))
			go l.Carry(near, far)
			go l.Carry(far, near)
		}
	}()
	return listener
}

// SSH returns an OpenSSH command that gives a password to a server on loopback,
// and reads none of the user's own files. folder takes its helper script.
func SSH(folder, address, user, password string, arguments ...string) *exec.Cmd {
	askpass := Must(os.CreateTemp(folder, "askpass"))
	Must(askpass.WriteString("#!/bin/sh\nprintf '%s\\n' \"$TEST_PASSWORD\"\n"))
	Must(0, askpass.Chmod(0o700))
	Must(0, askpass.Close())
	name, port, _ := net.SplitHostPort(address)
	options := []string{"-F", os.DevNull, "-p", port, "-l", user}
	for _, option := range []string{
		"StrictHostKeyChecking=no", "UserKnownHostsFile=" + os.DevNull, "LogLevel=ERROR", "NumberOfPasswordPrompts=1",
		"IdentityAgent=none", "IdentitiesOnly=yes", "IdentityFile=" + filepath.Join(folder, "id_"+user),
	} {
		options = append(options, "-o", option)
	}
	command := exec.Command("ssh", append(append(options, name), arguments...)...)
	command.Env = Environment("SSH_ASKPASS="+askpass.Name(), "SSH_ASKPASS_REQUIRE=force", "TEST_PASSWORD="+password)
	return command
}
