package main

import "time"

func class() {
	heading("Students", "Slowest, Hz", "Cores", "Peak memory, MB")
	classRow(10, "own runs")
	classRow(100, "own runs")
	classRow(300, "following", "--follow")
	classRow(100, "paused", "--paused")
}

func classRow(students int, name string, flags ...string) {
	s := serve(flags...)
	defer s.stop()
	crowd := gather(s, students, bySSH(80, 24, ""))
	defer crowd.leave()
	time.Sleep(12 * time.Second) // by then every history is full
	load := crowd.measure(s, 10*time.Second)
	row("%d, %s | %.1f | %.2f | %.0f", students, name, load.slowest, load.cores, s.peakMegabytes())
}
