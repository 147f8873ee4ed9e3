package marks

import (
	"encoding/csv"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/files/text"
)

var errDiskFull = errors.New("no space left on device")

// faults says how the disk fails. The zero value is a sound disk.
type faults struct {
	full                    bool
	room                    int // how many bytes of a write fit, if it is full
	sync, truncate, replace error
	slowSync                time.Duration
}

// fixture is a Book on real files, with faults added.
type fixture struct {
	*Book
	t *testing.T

	mutex  sync.Mutex
	faults faults
	syncs  int
	saved  []string
	logged strings.Builder
}

func withBook(t *testing.T, test func(f *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t}
		failing := disk{open: f.open, truncate: f.truncate, replace: f.replace}
		f.Book = openOn(failing, t.TempDir(), log.New(&f.logged, "", 0))
		defer func() { _ = f.Close() }()
		test(f)
	})
}

func (f *fixture) fail(with faults) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.faults = with
}

func (f *fixture) failing() faults {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.faults
}

func (f *fixture) open(path string) (openFile, error) {
	file, err := realDisk.open(path)
	return faultyFile{file, f}, err
}

func (f *fixture) truncate(path string, size int64) error {
	if err := f.failing().truncate; err != nil {
		return err
	}
	return realDisk.truncate(path, size)
}

// replace lets the copy of the original through, so that a migration fails at its last step.
func (f *fixture) replace(path string, data []byte) error {
	if err := f.failing().replace; err != nil && filepath.Base(path) == FileName {
		return err
	}
	return realDisk.replace(path, data)
}

type faultyFile struct {
	openFile
	fixture *fixture
}

func (file faultyFile) Write(data []byte) (int, error) {
	if now := file.fixture.failing(); now.full {
		n, _ := file.openFile.Write(data[:min(now.room, len(data))])
		return n, errDiskFull
	}
	return file.openFile.Write(data)
}

func (file faultyFile) Sync() error {
	now := file.fixture.failing()
	time.Sleep(now.slowSync)
	file.fixture.syncs++
	return now.sync
}

func answerBy(name string) Answer {
	return Answer{
		Time: time.Now(), Name: name, Lesson: "judder", Page: 2, Question: "Which?", Choice: 1, Text: "Top",
		Right: new(true), Class: "week1", Round: 1, Kind: Vote,
	}
}

// add returns once the Book has done all that it can without time passing.
func (f *fixture) add(names ...string) {
	for _, name := range names {
		f.Add(answerBy(name), func() {
			f.mutex.Lock()
			defer f.mutex.Unlock()
			f.saved = append(f.saved, name)
		})
	}
	synctest.Wait()
}

func pass(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func (f *fixture) wantSaved(names ...string) {
	f.t.Helper()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !slices.Equal(f.saved, names) {
		f.t.Errorf("called saved: %q, want %q", f.saved, names)
	}
}

// wantInFile also checks that a strict reader of CSV sees whole rows, as a spreadsheet would.
func (f *fixture) wantInFile(names ...string) {
	f.t.Helper()
	answers, skipped := readAll(f.t, f.Path())
	if got := namesOf(answers); !slices.Equal(got, names) || len(skipped) > 0 {
		f.t.Errorf("the file has %q and skips %v, want %q", got, skipped, names)
	}
	text := strings.TrimPrefix(contents(f.t, f.Path()), text.ByteOrderMark)
	if _, err := csv.NewReader(strings.NewReader(text)).ReadAll(); err != nil {
		f.t.Error(err)
	}
}

func readAll(t *testing.T, path string) (answers []Answer, skipped []Skipped) {
	t.Helper()
	skipped, err := Read(path, func(answer Answer) { answers = append(answers, answer) })
	if err != nil {
		t.Fatal(err)
	}
	return answers, skipped
}

func namesOf(answers []Answer) (names []string) {
	for _, answer := range answers {
		names = append(names, answer.Name)
	}
	return names
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), privateFile); err != nil {
		t.Fatal(err)
	}
}

func TestTheFileIsWrittenAsTheSampleIs(t *testing.T) {
	answers, _ := readAll(t, "testdata/version2.csv")
	book := Open(filepath.Join(t.TempDir(), "new"), log.Default())
	for _, answer := range answers {
		book.Add(answer, nil)
	}
	if err := book.Close(); err != nil {
		t.Fatal(err)
	}
	if got := contents(t, book.Path()); got != contents(t, "testdata/version2.csv") {
		t.Errorf("wrote:\n%s", got)
	}
}

func TestAnAnswerIsSavedOnlyOnceSyncedAndThoseThatWaitShareASync(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.fail(faults{slowSync: time.Minute})
		start := time.Now()
		f.add("ada")
		f.add("bob", "cy", "di")
		if time.Since(start) > 0 {
			t.Error("Add waited for the disk")
		}
		f.wantSaved()
		pass(time.Minute)
		f.wantSaved("ada")
		pass(time.Minute)
		f.wantSaved("ada", "bob", "cy", "di")
		if f.syncs != 2 {
			t.Errorf("%d syncs", f.syncs)
		}
	})
}

func TestRowsWaitForAFailingDiskAndAreThenWrittenOnce(t *testing.T) {
	cases := map[string]faults{
		"no room":               {full: true},
		"room for part":         {full: true, room: 30},
		"room for a row":        {full: true, room: 120},
		"sync fails":            {sync: errDiskFull},
		"truncating also fails": {full: true, room: 30, truncate: errDiskFull},
	}
	for name, fault := range cases {
		t.Run(name, func(t *testing.T) {
			withBook(t, func(f *fixture) {
				changes := 0
				f.OnChange(func() { changes++ })
				f.add("ada")
				f.fail(fault)
				f.add("bob", "cy")
				pass(time.Hour)
				f.wantSaved("ada")
				if !errors.Is(f.Trouble(), errDiskFull) || changes != 1 {
					t.Errorf("trouble is %v after %d changes", f.Trouble(), changes)
				}
				if fault.truncate == nil {
					f.wantInFile("ada")
				}

				f.fail(faults{})
				pass(time.Second)
				f.wantSaved("ada", "bob", "cy")
				f.wantInFile("ada", "bob", "cy")
				if f.Trouble() != nil || changes != 2 {
					t.Errorf("trouble is %v after %d changes", f.Trouble(), changes)
				}
			})
		})
	}
}

func TestAFailedWriteIsNotCutFromAFileThatHasChangedSince(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.add("ada")
		before := contents(t, f.Path())
		f.fail(faults{full: true, room: 30, truncate: errDiskFull})
		f.add("bob")
		write(t, f.Path(), before+answerBy("typed in").row())
		f.fail(faults{})
		pass(time.Second)
		f.wantInFile("ada", "typed in", "bob")
	})
}

func TestARowCutByACrashIsNeverMisreadAndSpoilsNoOther(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.add("ada")
		before := contents(t, f.Path())
		cut := answerBy(`"bob"`).row()
		for length := 1; length < strings.LastIndex(cut, `"`); length++ {
			write(t, f.Path(), before+cut[:length])
			f.add("cy")
			answers, _ := readAll(t, f.Path())
			if got := namesOf(answers); !slices.Equal(got, []string{"ada", "cy"}) {
				t.Errorf("after %s: %q", cut[:length], got)
			}
			saved := strings.TrimPrefix(contents(t, f.Path()), text.ByteOrderMark)
			if rows, err := text.NewCSVReader(strings.NewReader(saved), ',').ReadAll(); len(rows) != 4 {
				t.Errorf("after %s, a spreadsheet sees %d rows: %v", cut[:length], len(rows), err)
			}
		}
	})
}

func TestAMovedFileIsLeftAloneAndANewOneStarts(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.add("ada")
		if err := os.Rename(f.Path(), f.Path()+".moved"); err != nil {
			t.Fatal(err)
		}
		f.add("bob")
		f.wantInFile("bob")
	})
}

func TestCloseTriesOnceMore(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.fail(faults{full: true, room: 10})
		f.add("ada")
		f.fail(faults{})
		if err := f.Close(); err != nil {
			t.Error(err)
		}
		f.wantSaved("ada")
		f.wantInFile("ada")
	})
}

func TestRowsThatCannotBeSavedAreLogged(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.fail(faults{full: true})
		f.add("ada")
		if err := f.Close(); !errors.Is(err, errDiskFull) {
			t.Errorf("Close returned %v", err)
		}
		f.add("late")
		f.wantSaved()
		for _, name := range []string{"ada", "late"} {
			if !strings.Contains(f.logged.String(), "NOT saved: "+strings.TrimSpace(answerBy(name).row())) {
				t.Errorf("%s is not in the log:\n%s", name, &f.logged)
			}
		}
	})
}

func TestOnlySoManyRowsWait(t *testing.T) {
	withBook(t, func(f *fixture) {
		f.fail(faults{full: true})
		f.add("first")
		f.add(slices.Repeat([]string{"ada"}, MaxWaiting+2)...)
		f.fail(faults{})
		pass(time.Second)
		if len(f.saved) != MaxWaiting || !strings.Contains(f.logged.String(), "3 answers NOT saved") {
			t.Errorf("saved %d, and logged:\n%s", len(f.saved), &f.logged)
		}
	})
}

func TestANameComesBackAsItWasAndIsNoFormula(t *testing.T) {
	withBook(t, func(f *fixture) {
		names := []string{"=1+1", "'=1+1", "'t Hooft", "00123", `a"b`, "a;=b", "Lovelace, Ada", "李雷", "version"}
		f.add(names...)
		f.wantInFile(names...)
		f.Add(Answer{Name: "@n", Lesson: "=l", Question: "+q\nx", Text: "-t", Class: "=c", Kind: Vote}, nil)
		synctest.Wait()
		for _, start := range "=+-@" {
			if text := contents(t, f.Path()); strings.Contains(text, fmt.Sprintf(`"%c`, start)) {
				t.Errorf("a field starts with %c:\n%s", start, text)
			}
		}
	})
}
