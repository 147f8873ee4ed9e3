// Bench measures fixstep beside its peers, and prints the tables of docs/performance.md.
// Name sections to run only those: go run -C bench . wire votes
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"

	"fixstep/internal/harness"
)

var sections = []struct {
	name string
	run  func()
}{
	{"wire", wire},
	{"stepping", stepping},
	{"fountain", fountain},
	{"growth", growth},
	{"own", ownRuns},
	{"followers", followers},
	{"hall", hall},
	{"votes", votes},
	{"overload", overload},
	{"browser", browsers},
	{"smooth", smoothness},
	{"link", link},
	{"login", login},
	{"judge", judging},
	{"report", reporting},
	{"diagnose", diagnosis},
}

func main() {
	profile := flag.String("cpuprofile", "", "write a profile of this process to a `file`")
	flag.Func("baseline", "also measure this `binary` of fixstep, in turns with the present one", addBaseline)
	flag.Parse()
	defer harness.Clean()
	if *profile != "" {
		file := harness.Must(os.Create(*profile))
		harness.Must(0, pprof.StartCPUProfile(file))
		defer pprof.StopCPUProfile()
	}
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, section := range sections {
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
