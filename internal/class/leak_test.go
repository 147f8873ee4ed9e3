package class

import (
	"bytes"
	"io"
	"runtime"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// joinAndDrop has students join one after another, each dropping as its first picture arrives.
func (r *classroom) joinAndDrop(count int) {
	for range count {
		conn := r.network.connect(schoolAddress)
		student := harness.Must(r.logInOver(conn, "ada", ssh.Password(classCode)))
		output, _ := startShell(harness.Must(student.NewSession()), 80, 24)
		harness.Must(io.ReadFull(output, make([]byte, 200)))
		_ = student.Close()
		wait(0)
	}
	wait(time.Minute) // timers hold the last connections
}

// countGoroutines is exact, which runtime.NumGoroutine is not while the runtime tidies up.
func countGoroutines() int {
	stacks := make([]byte, 1<<20)
	length := runtime.Stack(stacks, true)
	return 1 + bytes.Count(stacks[:length], []byte("\n\ngoroutine "))
}

func heapBytes() uint64 {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestNothingIsLeftAfterAThousandJoinsAndDrops(t *testing.T) {
	const places = 16
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.joinAndDrop(2 * places) // fills the seats that are kept for students who left
		goroutines := countGoroutines()
		heap := heapBytes()

		r.joinAndDrop(1000)
		if after := countGoroutines(); after > goroutines {
			t.Errorf("goroutines went from %d to %d", goroutines, after)
		}
		if after := heapBytes(); after > heap+2<<20 {
			t.Errorf("the heap went from %d to %d bytes", heap, after)
		}
		if seats := len(r.taught.Students()); seats > places {
			t.Errorf("%d seats are kept", seats)
		}
	}, withPlaces(places))
}
