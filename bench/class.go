package main

import (
	"time"

	"fixstep/internal/harness"
)

var plainSSH = bySSH(80, 24, "")

// mixedWays has half of a class come by SSH, if the build has another way.
func (b build) mixedWays() []joiner {
	if !b.hasWeb {
		return []joiner{plainSSH}
	}
	return []joiner{plainSSH, byBrowser(harness.PhoneView), plainSSH, byBrowser(harness.LaptopView)}
}

func ownRuns() {
	heading("Own runs", "Build", "Slowest, Hz", "Cores", "CPU a frame, µs", "Peak memory, MB", "MB each")
	for _, b := range builds {
		s := b.serve(1)
		empty := s.peakMegabytes()
		crowd := gather(s, 200, plainSSH)
		time.Sleep(14 * time.Second) // by then every history is full
		load := crowd.measure(s, 10*time.Second)
		peak := s.peakMegabytes()
		each := (peak - empty) / float64(len(crowd))
		row("%d | %s | %.1f | %.2f | %.0f | %.0f | %.2f",
			len(crowd), b.name, load.slowest, load.cores, micro(load.cpuPerFrame), peak, each)
		crowd.leave()
		s.stop()
	}
}

func followers() {
	heading("Followers", "Build", "Slowest, Hz", "Cores", "CPU a frame, µs", "Peak memory, MB")
	for _, b := range builds {
		followersRow("300 by SSH, on one core", b, b.serve(1, "--follow"), 300, plainSSH)
	}
}

func hall() {
	heading("Followers", "Build", "Slowest, Hz", "Cores", "CPU a frame, µs", "Peak memory, MB")
	for _, b := range builds {
		followersRow("1,000", b, b.serve(2, "--follow"), 1000, b.mixedWays()...)
	}
}

func followersRow(name string, b build, s server, count int, ways ...joiner) {
	defer s.stop()
	crowd := gather(s, count, ways...)
	defer crowd.leave()
	time.Sleep(5 * time.Second)
	load := crowd.measure(s, 10*time.Second)
	row("%s | %s | %.1f | %.2f | %.0f | %.0f",
		name, b.name, load.slowest, load.cores, micro(load.cpuPerFrame), s.peakMegabytes())
}

func votes() {
	heading("Voters", "On", "Build", "CPU, s", "On disk", "Slowest, Hz")
	const lessonQuestion, quickPoll = "l\r\x1b[6~", "y3"
	for _, b := range builds {
		votesRow("a lesson's question", lessonQuestion, b, 300)
	}
	votesRow("a lesson's question", lessonQuestion, present, 1000)
	votesRow("a quick poll", quickPoll, present, 1000)
}

// votesRow has everyone vote within five seconds, and measures for six.
func votesRow(name, teachersKeys string, b build, count int) {
	s := b.serve(2, "--follow")
	defer s.stop()
	console := s.teach()
	console.Type(teachersKeys)
	crowd := gather(s, count, b.mixedWays()...)
	defer crowd.leave()
	time.Sleep(3 * time.Second)

	for i, voter := range crowd {
		time.AfterFunc(5*time.Second*time.Duration(i)/time.Duration(count), func() { voter.press("2") })
	}
	const span = 6 * time.Second
	load := crowd.measure(s, span)
	row("%d | %s | %s | %.1f | %d | %.1f", count, name, b.name, load.cores*span.Seconds(), s.savedVotes(), load.slowest)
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
	key := slowestOf(console, keyPress{"u", "Roster"}, keyPress{"k", "Join this class"})
	load := <-measured
	told := 0
	for _, student := range crowd {
		if student.wasTold.Load() {
			told++
		}
	}
	row("%s | %.1f | %.1f | %d | %.2f | %.0f", b.name, load.slowest, load.median, told, key.Seconds(), s.peakMegabytes())
}
