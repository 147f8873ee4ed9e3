package main

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"fixstep/internal/harness"
)

// reporting times each build's report on the same answers, beside only splitting them as CSV into fields.
func reporting() {
	heading("Answers", "Build", "MB", "`report`, s", "`--by question`, s", "`encoding/csv`, s", "Ratio")
	for _, rows := range []int{100_000, 1_000_000} {
		reportingRows(rows)
	}
}

func reportingRows(rows int) {
	scratch := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	defer func() { _ = os.RemoveAll(scratch) }()
	plain := filepath.Join(scratch, "plain.csv")
	writeVotes(plain, rows)

	trials := []trial{trialOf(func() { splitAll(plain) })}
	var megabytes []float64
	for _, b := range builds {
		state := harness.Must(os.MkdirTemp(scratch, "state"))
		megabytes = append(megabytes, fillRecord(b, state, rows))
		for _, what := range []string{"student", "question"} {
			trials = append(trials, trialOf(func() { b.output("report", "--state", state, "--by", what) }))
		}
	}
	times := medianTimes(3, trials...)
	for i, b := range builds {
		byStudent, byQuestion := times[1+2*i], times[2+2*i]
		row("%d | %s | %.0f | %.2f | %.2f | %.2f | %.1f", rows, b.name, megabytes[i],
			byStudent.Seconds(), byQuestion.Seconds(), times[0].Seconds(), ratio(byStudent, times[0]))
	}
}

// fillRecord has a build take in a votes.csv, and returns the megabytes that it then keeps.
func fillRecord(b build, state string, rows int) (megabytes float64) {
	writeVotes(filepath.Join(state, "votes.csv"), rows)
	roster := filepath.Join(state, "students.txt")
	harness.Must(0, os.WriteFile(roster, []byte("student 0\n"), 0o600))
	b.output("roster", roster, "--state", state)
	for _, entry := range harness.Must(os.ReadDir(state)) {
		megabytes += float64(harness.Must(entry.Info()).Size()) / 1e6
	}
	return megabytes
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
