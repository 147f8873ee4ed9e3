package classroom

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/harness"
)

func TestAWrongCodeGetsNothing(t *testing.T) {
	r := openRoom(t, "", nil)
	guesser := r.join("eve", "wrong")
	if status := guesser.Finish(); status != 255 || !strings.Contains(guesser.Screen(), "Permission denied") {
		t.Errorf("status %d:\n%s", status, guesser.Screen())
	}
	sees(t, r.join("ada", code), "physics 8 Hz")
}

func TestGuessingIsSlowedAndNobodyIsLockedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g wrongCodes
		first := g.addedDelay("room") + wrongCodeDelay
		for range 1000 {
			g.add("room")
		}
		if class, other := g.addedDelay("room"), g.addedDelay("elsewhere"); first != time.Second || class != maxAddedDelay || other != 0 {
			t.Errorf("the delays are %v, %v and %v", first, class, other)
		}
		if time.Sleep(2 * wrongCodeMemory); g.addedDelay("room") != 0 || len(g.byAddress) != 0 {
			t.Error("wrong codes are never forgotten")
		}
	})
}

func TestASilentConnectionIsRefusedInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		go (&Server{}).serveConnection(t.Context(), far)
		start := time.Now()
		if text := harness.Must(io.ReadAll(near)); !strings.Contains(string(text), "no SSH handshake within 10s") || time.Since(start) != greetingTime {
			t.Errorf("after %v: %q", time.Since(start), text)
		}
	})
}

func TestNoShellFileForwardingOrSubsystem(t *testing.T) {
	r := openRoom(t, "", nil)
	client := harness.Must(r.dial("eve", code))
	defer func() { _ = client.Close() }()
	_, local := client.Dial("tcp", r.address)
	_, remote := client.Listen("tcp", "127.0.0.1:0")
	session := harness.Must(client.NewSession())
	_, second := client.NewSession()
	subsystem := session.RequestSubsystem("sftp")
	output, command := session.CombinedOutput("ls")
	if local == nil || remote == nil || second == nil || subsystem == nil || command == nil || !strings.Contains(string(output), "allowed: trace") {
		t.Errorf("got %v, %v, %v, %v, %v and %q", local, remote, second, subsystem, command, output)
	}

	secret := filepath.Join(t.TempDir(), "times.txt")
	harness.Must(0, os.WriteFile(secret, []byte("16\n"), 0o600))
	student := r.join("eve", code)
	sees(t, student, "physics 8 Hz")
	for line, refusal := range map[string]string{
		"frame-times=" + secret: "opened", "scene=" + secret: "opened", "particles=200000": "this class allows 50000",
		"scene=pile physics=1000 time-scale=10": "body-steps",
	} {
		student.Type(":")
		sees(t, student, "cancel")
		student.Type(line + "\r")
		sees(t, student, refusal)
	}
	student.Type("m")
	if sees(t, student, "Scenes"); strings.Contains(student.Screen(), "record") {
		t.Errorf("a student is offered files:\n%s", student.Screen())
	}
}

func TestAFullClassSaysSo(t *testing.T) {
	r := openRoom(t, "", func(o *Options) { o.MaxConnections = 1 })
	sees(t, r.join("ada", code), "physics 8 Hz")
	if late := r.join("bo", code); late.Finish() != 1 || !strings.Contains(late.Screen(), "the class is full") {
		t.Errorf("the screen is:\n%s", late.Screen())
	}
}

func TestOneStudentsTroubleCostsTheOthersNothing(t *testing.T) {
	r := openRoom(t, "", nil)
	ada := r.join("ada", code)
	stalled, _, _ := r.shell("stalls", 1<<30, 1<<30)
	flooder, output, flood := r.shell("floods", 0, 0)
	panics := harness.Must(r.dial("panics", code))
	defer func() { _, _, _ = stalled.Close(), flooder.Close(), panics.Close() }()
	for _, line := range []string{"step-cost=1s max-frame=off physics=1000", "scene=spring physics=2 time-scale=10"} {
		student := r.join("wild", code)
		sees(t, student, "physics 8 Hz")
		student.Type(":" + line + "\r")
		sees(t, student, map[bool]string{true: "exploded", false: "work takes"}[strings.Contains(line, "spring")])
	}
	go func() { _, _ = flood.Write([]byte(strings.Repeat("\x1b]", 1<<20))) }()
	harness.Must(io.Copy(io.Discard, output)) // ends when the flooder is sent away
	if said, _ := harness.Must(panics.NewSession()).CombinedOutput("trace"); !strings.Contains(string(said), "something went wrong") {
		t.Errorf("after a panic it said %q", said)
	}
	ada.Type("\x1b[A")
	sees(t, ada, "physics 11 Hz")
}

func TestNothingIsLeftAfterAThousandJoinsAndDrops(t *testing.T) {
	r := openRoom(t, "", func(o *Options) { o.MaxConnections = 16 })
	churn := func(count int) (goroutines int, heap uint64) {
		var group sync.WaitGroup
		for worker := range 4 {
			group.Go(func() {
				for i := range count / 4 {
					client, output, _ := r.shell(fmt.Sprint("s", worker, "-", i), 80, 24)
					_, _ = io.ReadFull(output, make([]byte, 200)) // it may be turned away
					_ = client.Close()
				}
			})
		}
		group.Wait()
		harness.Eventually(func() bool {
			stacks := make([]byte, 1<<20)
			stacks = stacks[:runtime.Stack(stacks, true)]
			return !strings.Contains(string(stacks), "x/crypto/ssh") && !strings.Contains(string(stacks), "internal/term.") && !strings.Contains(string(stacks), "serveConnection")
		})
		time.Sleep(farewellTime) // its timers hold the last connections
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return runtime.NumGoroutine(), stats.HeapAlloc
	}
	goroutines, heap := churn(40) // fills the seats that are kept for returning students
	if after, heapAfter := churn(1000); after > goroutines || heapAfter > heap+2<<20 || len(r.class.Roster()) > 16 {
		t.Errorf("goroutines went from %d to %d, and the heap from %d to %d", goroutines, after, heap, heapAfter)
	}
}
