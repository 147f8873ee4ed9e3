package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"fixstep/internal/harness"
)

var plainSSH = bySSH(80, 24, "")

// mixedWays has half of a class come by SSH.
var mixedWays = []joiner{plainSSH, byBrowser(harness.PhoneView), plainSSH, byBrowser(harness.LaptopView)}

func ownRuns() {
	classRows(classTrial{students: 200, cores: 1, settling: 12 * time.Second}) // by then every history is full
}

func followers() {
	classRows(classTrial{students: 300, cores: 1, settling: 3 * time.Second, flags: []string{"--follow"}})
}

func hall() {
	classRows(classTrial{students: 1000, cores: 2, settling: 3 * time.Second, flags: []string{"--follow"}, mixed: true})
}

// classTrial is a class that only watches.
type classTrial struct {
	students, cores int
	flags           []string
	mixed           bool
	settling        time.Duration
}

type classResult struct {
	load
	megabytes, megabytesEach float64
}

func (t classTrial) run(b build) classResult {
	s := b.serve(t.cores, t.flags...)
	defer s.stop()
	empty := s.peakMegabytes()
	ways := []joiner{plainSSH}
	if t.mixed {
		ways = mixedWays
	}
	crowd := gather(s, t.students, ways...)
	defer crowd.leave()
	time.Sleep(t.settling)

	result := classResult{load: crowd.measure(s, 10*time.Second), megabytes: s.peakMegabytes()}
	result.megabytesEach = (result.megabytes - empty) / float64(t.students)
	return result
}

// classRows runs the builds in turns, three times, and gives each one's middle run.
func classRows(t classTrial) {
	const rounds = 3
	heading("Students", "Build", "Slowest, Hz", "In the three runs", "Cores", "CPU a frame, µs", "MB", "MB each")
	results := make([][]classResult, len(builds))
	for range rounds {
		for i, b := range builds {
			results[i] = append(results[i], t.run(b))
		}
	}
	for i, runs := range results {
		slices.SortFunc(runs, func(a, b classResult) int { return cmp.Compare(a.slowest, b.slowest) })
		middle := runs[rounds/2]
		row("%d | %s | %.1f | %.1f to %.1f | %.2f | %.0f | %.0f | %.2f", t.students, builds[i].name,
			middle.slowest, runs[0].slowest, runs[rounds-1].slowest,
			middle.cores, micro(middle.cpuPerFrame), middle.megabytes, middle.megabytesEach)
	}
}

// The teacher's keys that open a vote. A lesson's run waits at its question, and a quick poll's goes on.
const lessonQuestion, quickPoll = "l\r\x1b[6~", "y3"

func votes() {
	heading("Voters", "On", "Build", "CPU, s", "On disk", "Slowest picture, Hz")
	for _, b := range builds {
		votesRow("a lesson's question", lessonQuestion, b, 1000)
		votesRow("a quick poll", quickPoll, b, 1000)
	}
}

// votesRow has everyone vote within five seconds, and measures for six.
func votesRow(name, teachersKeys string, b build, count int) {
	s := b.serve(2, "--follow")
	defer s.stop()
	console := s.teach()
	console.Type(teachersKeys)
	crowd := gather(s, count, mixedWays...)
	defer crowd.leave()
	time.Sleep(3 * time.Second)

	for i, voter := range crowd {
		time.AfterFunc(5*time.Second*time.Duration(i)/time.Duration(count), func() { voter.press("2") })
	}
	const span = 6 * time.Second
	load := crowd.measure(s, span)
	slowest := "stands still"
	if teachersKeys == quickPoll {
		slowest = fmt.Sprintf("%.1f", load.slowest)
	}
	row("%d | %s | %s | %.1f | %d | %s", count, name, b.name, load.cores*span.Seconds(), s.savedVotes(b), slowest)
}

func overload() {
	heading("Build", "Slowest, Hz", "Median, Hz", "Told why", "Teacher's slowest key, s", "Peak memory, MB")
	for _, b := range builds {
		overloadRow(b)
	}
}

// overloadRow has each student turn to the heaviest screen that a class allows, once all are in.
func overloadRow(b build) {
	s := b.serve(1, "--paused")
	defer s.stop()
	console := s.teach()
	crowd := gather(s, 100, bySSH(320, 100, ""))
	defer crowd.leave()
	for _, student := range crowd {
		student.press(":scene=fountain\r:particles=50000\r ")
	}
	time.Sleep(10 * time.Second)

	measured := make(chan load)
	go func() { measured <- crowd.measure(s, 10*time.Second) }()
	key := slowestOf(console, keyPress{"u", "Real frame rate"}, keyPress{"k", "Join this class"})
	load := <-measured
	told := 0
	for _, student := range crowd {
		if student.wasTold.Load() {
			told++
		}
	}
	row("%s | %.1f | %.1f | %d | %.2f | %.0f",
		b.name, load.slowest, load.median, told, key.Seconds(), s.peakMegabytes())
}
