//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func TestEveryDriverRunsTheOneCore(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	script := strings.Fields("--scene pile --lane display=45 --lane loop=variable " +
		"--at 0.2:jump --at 0.4:physics=50 --at 0.6:reset --duration 1")
	recordingTo := func(name string, command ...string) []string {
		return slices.Concat(command, script, []string{"--record", filepath.Join(folder, name)})
	}
	read := func(name string) string {
		return string(harness.Must(os.ReadFile(filepath.Join(folder, name))))
	}

	rows, _ := run(t, recordingTo("trace.rec", "trace")...)
	if len(rows) != 76 {
		t.Errorf("%d rows were traced", len(rows))
	}
	traced := read("trace.rec")
	if strings.Count(traced, "\nhashes ") < 6 {
		t.Errorf("the recording has too few hashes to compare:\n%s", traced)
	}

	run(t, recordingTo("export.rec", "export", filepath.Join(folder, "a.cast"))...)
	start(t, nil, recordingTo("live.rec")...).Finish()
	for _, name := range []string{"export.rec", "live.rec"} {
		if got := read(name); got != traced {
			t.Errorf("%s differs from the trace's recording:\n%s\n%s", name, got, traced)
		}
	}

	replayed, _ := run(t, "trace", "--replay", filepath.Join(folder, "live.rec"))
	if !slices.Equal(replayed, rows) {
		t.Errorf("the replay's %d rows differ from the trace's", len(replayed))
	}

	address := serve(t, "--physics", "3")
	client := harness.SSH(folder, address, "ada", "secret", "trace "+strings.Join(script, " "))
	if served := harness.Must(client.Output()); string(served) != strings.Join(rows, "") {
		t.Errorf("the %d bytes served differ from the trace's", len(served))
	}
}

func TestAServedTraceNamesNoFileAndHasALimit(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	scene, _ := run(t, "print", "scene", "hop")
	mine := filepath.Join(folder, "mine.toml")
	harness.OK(t, os.WriteFile(mine, []byte(strings.Join(scene, "")), 0o600))
	address := serve(t, "--content", folder)

	check := func(flags string, wantStatus int, wantText string) {
		t.Helper()
		client := harness.SSH(folder, address, "eve", "secret", "trace "+flags)
		output, _ := client.CombinedOutput()
		status := client.ProcessState.ExitCode()
		if status != wantStatus || !strings.Contains(string(output), wantText) {
			t.Errorf("%s: status %d: %s", flags, status, output)
		}
	}
	for _, flags := range []string{
		"--scene " + mine,
		"--preset " + mine,
		"--replay " + mine,
		"--lane frame-times=" + mine,
		"--at 1:frame-times=" + mine,
		"--record " + filepath.Join(folder, "x"),
	} {
		check(flags, 2, "files cannot")
	}
	check("--duration 24h", 2, "too much work")
	check("--scene mine --summary", 0, "interpolate,600,300")
}

func TestTheTeachersConsole(t *testing.T) {
	t.Parallel()
	harness.NeedSSH(t)
	folder := t.TempDir()
	key := filepath.Join(folder, "id_teacher")
	harness.Must(exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Output())
	local := start(t, []string{"FIXSTEP_CODE=secret"},
		"serve", "--listen", "127.0.0.1:0", "--state", folder, "--teacher-keys", key+".pub")
	sees(t, local, "Join this class", "secret", "SHA256:", "--listen 0.0.0.0:")

	address := addressIn(local.Screen())
	remote := inTerminal(t, harness.SSH(folder, address, "teacher", ""))
	student := inTerminal(t, harness.SSH(folder, address, "ada", "secret"))
	sees(t, remote, "1 student")
	remote.Type("k" + up + "f")
	sees(t, student, "following the teacher")
	remote.Type("2")
	sees(t, student, "physics 15 Hz")
	sees(t, local, "physics 15 Hz")

	local.Type(ctrlC)
	sees(t, local, "End it?", "1 student connected")
	local.Type(up + "\r")
	for _, program := range []*harness.Program{local, remote, student} {
		endsWith(t, program, 0)
	}
}
