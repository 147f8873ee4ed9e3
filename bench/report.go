package main

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/harness"
)

// reporting times the real binary's report, beside only splitting the same file into fields.
func reporting() {
	heading("Rows", "MB", "`report`, s", "`--by question`, s", "`encoding/csv`, s", "Ratio")
	for _, rows := range []int{100_000, 1_000_000} {
		reportingRow(rows)
	}
}

func reportingRow(rows int) {
	state := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	defer func() { _ = os.RemoveAll(state) }()
	path := filepath.Join(state, marks.FileName)
	writeVotes(path, rows)

	binary := harness.Binary()
	reportBy := func(what string) trial {
		return trialOf(func() { harness.Must(0, exec.Command(binary, "report", "--state", state, "--by", what).Run()) })
	}
	times := medianTimes(3, reportBy("student"), reportBy("question"), trialOf(func() { splitAll(path) }))
	megabytes := float64(harness.Must(os.Stat(path)).Size()) / 1e6
	row("%d | %.0f | %.2f | %.2f | %.2f | %.1f", rows, megabytes,
		times[0].Seconds(), times[1].Seconds(), times[2].Seconds(), ratio(times[0], times[2]))
}

// writeVotes has 1,000 students vote twice on each question.
func writeVotes(path string, rows int) {
	const students = 1000
	file := harness.Must(os.Create(path))
	out := bufio.NewWriter(file)
	harness.Must(out.WriteString("time,name,lesson,page,question,choice,answer,correct,version,class,round,kind\r\n"))
	start := time.Date(2026, 3, 2, 10, 0, 0, 0, time.UTC)
	const format = `"%s","student %d","alpha","2","Which ball is smooth in run %d?","%d","Ball %[4]d","%t",` +
		`"2","one","%d","vote"` + "\r\n"
	for i := range rows {
		ballot := i / students
		when := start.Add(time.Duration(ballot) * time.Minute).Format(time.RFC3339)
		choice := i%3 + 1
		harness.Must(fmt.Fprintf(out, format, when, i%students, ballot/2, choice, choice == 1, ballot%2+1))
	}
	harness.Must(0, errors.Join(out.Flush(), file.Close()))
}

func splitAll(path string) {
	file := harness.Must(os.Open(path))
	defer func() { _ = file.Close() }()
	reader := csv.NewReader(file)
	for {
		_, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		harness.Must(0, err)
	}
}
