//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"fixstep/internal/harness"
)

func run(t *testing.T, arguments ...string) (rows []string, messages string) {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(harness.Binary(), arguments...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", arguments, err, &stderr)
	}
	return slices.Collect(strings.Lines(string(output))), stderr.String()
}

// serve starts a server with no terminal, and returns its address.
func serve(t *testing.T, arguments ...string) string {
	t.Helper()
	command := exec.Command(harness.Binary(), append([]string{"serve", "--listen", "127.0.0.1:0", "--state", t.TempDir()}, arguments...)...)
	command.Env = harness.Environment("FIXSTEP_CODE=secret")
	output := harness.Must(command.StdoutPipe())
	harness.Must(0, command.Start())
	t.Cleanup(func() {
		if harness.Must(0, command.Process.Signal(syscall.SIGINT)); command.Wait() != nil {
			t.Error("the server did not end cleanly")
		}
	})
	return "127.0.0.1:" + strings.Fields(harness.Must(bufio.NewReader(output).ReadString('\n')))[2]
}

func TestEveryDriverRunsTheOneCore(t *testing.T) {
	folder := t.TempDir()
	script := strings.Fields("--scene pile --lane display=45 --lane loop=variable --at 0.2:jump --at 0.4:physics=50 --at 0.6:reset --duration 1")
	recordedBy := func(name string, drive func(arguments ...string)) string {
		path := filepath.Join(folder, name+".rec")
		drive(append(slices.Clone(script), "--record", path)...)
		return string(harness.Must(os.ReadFile(path)))
	}
	var want []string
	traced := recordedBy("trace", func(a ...string) { want, _ = run(t, append([]string{"trace"}, a...)...) })
	drawn := recordedBy("export", func(a ...string) { run(t, append([]string{"export", filepath.Join(folder, "a.cast")}, a...)...) })
	live := recordedBy("live", func(a ...string) { start(t, nil, a...).Finish() })
	if traced != drawn || traced != live || strings.Count(traced, "\nhashes ") < 6 {
		t.Errorf("the recordings differ:\n%s\n%s\n%s", traced, drawn, live)
	}

	replayed, _ := run(t, "trace", "--replay", filepath.Join(folder, "live.rec"))
	served := harness.Must(harness.SSH(folder, serve(t, "--physics", "3"), "ada", "secret", append([]string{"trace"}, script...)...).Output())
	if !slices.Equal(replayed, want) || string(served) != strings.Join(want, "") || len(want) != 76 {
		t.Errorf("%d rows were traced and %d replayed, and %d bytes served", len(want), len(replayed), len(served))
	}
}

func TestAServedTraceNamesNoFileAndHasALimit(t *testing.T) {
	folder := t.TempDir()
	scene, _ := run(t, "print", "scene", "hop")
	mine := filepath.Join(folder, "mine.toml")
	harness.Must(0, os.WriteFile(mine, []byte(strings.Join(scene, "")), 0o600))
	address := serve(t, "--content", folder)
	for flags, want := range map[string]string{
		"--scene " + mine: "files cannot", "--preset " + mine: "files cannot", "--lane frame-times=" + mine: "files cannot", "--replay " + mine: "files cannot",
		"--at 1:frame-times=" + mine: "files cannot", "--record " + folder + "/x": "files cannot", "--duration 24h": "too much work",
		"--scene mine --summary": "interpolate,600,300",
	} {
		command := harness.SSH(folder, address, "eve", "secret", "trace "+flags)
		if output, _ := command.CombinedOutput(); !strings.Contains(string(output), want) || (command.ProcessState.ExitCode() == 2) == strings.HasSuffix(flags, "summary") {
			t.Errorf("%s: status %d: %s", flags, command.ProcessState.ExitCode(), output)
		}
	}
}

func TestTheTeachersConsole(t *testing.T) {
	folder := t.TempDir()
	harness.Must(exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder+"/id_teacher").Output())
	local := start(t, []string{"FIXSTEP_CODE=secret"}, "serve", "--listen", "127.0.0.1:0", "--state", folder, "--teacher-keys", folder+"/id_teacher.pub")
	sees(t, local, "Join this class", "secret", "SHA256:", "--listen 0.0.0.0:")
	_, rest, _ := strings.Cut(local.Screen(), "ssh -p ")
	join := func(user, password string) *harness.Program {
		program := harness.Start(harness.SSH(folder, "127.0.0.1:"+strings.Fields(rest)[0], user, password), 80, 24, true)
		t.Cleanup(program.Stop)
		return program
	}
	remote, student := join("teacher", ""), join("ada", "secret")
	sees(t, remote, "1 student")
	remote.Type("k\x1b[Af")
	sees(t, student, "following the teacher")
	remote.Type("2")
	sees(t, student, "physics 15 Hz")
	sees(t, local, "physics 15 Hz")
	local.Type("\x03")
	for _, program := range []*harness.Program{local, remote, student} {
		if status := program.Finish(); status != 0 || !restored(program) {
			t.Errorf("status %d:\n%s", status, program.Screen())
		}
	}
}
