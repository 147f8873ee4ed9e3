// Bench measures fixstep beside its peers, and prints the tables of docs/performance.md.
// Name sections to run only those: go run -C bench . wire class
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	"fixstep/internal/harness"
)

func main() {
	profile := flag.String("cpuprofile", "", "write a profile of this process to a `file`")
	flag.Parse()
	defer harness.Clean()
	if *profile != "" {
		harness.Must(0, pprof.StartCPUProfile(harness.Must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, section := range []struct {
		name string
		run  func()
	}{{"wire", wire}, {"stepping", stepping}, {"fountain", fountain}, {"growth", growth}, {"class", class}, {"link", link}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.run()
		}
	}
}

func heading(columns ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// race times rivals in turns, so that all meet the same machine, and returns each one's median.
func race(rounds int, rivals ...func() time.Duration) []time.Duration {
	times := make([][]time.Duration, len(rivals))
	for range rounds {
		for i, rival := range rivals {
			times[i] = append(times[i], rival())
		}
	}
	medians := make([]time.Duration, len(rivals))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][rounds/2]
	}
	return medians
}

func micro(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func ratio[N ~int | ~int64 | ~uint64](a, b N) float64 { return float64(a) / float64(b) }
