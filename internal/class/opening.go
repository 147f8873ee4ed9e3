package class

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/class/store"
	"fixstep/internal/words"
)

const firstClassNews = "A new class"

var errRosterForgotten = errors.New("the class that stopped had a roster; " +
	"give --roster FILE to go on with it, or --new to start another")

// openRoom goes on with the last class in the record if it can, and otherwise starts one. news says which.
func openRoom(course *store.Store, options Options) (opened *room.Room, news string, err error) {
	if err := enrol(course, options); err != nil {
		return nil, "", err
	}
	rows, err := course.ForClass()
	if err != nil {
		return nil, "", err
	}
	if count := len(rows.Classes); count > 0 && course.HasEndedUnsaved() {
		rows.Classes[count-1].Ended = true
	}
	class, news, err := chooseClass(rows.Classes, options)
	if err != nil {
		return nil, "", err
	}
	return room.Open(rows, class, options.MaxConnections, time.Now()), news, nil
}

func enrol(course *store.Store, options Options) error {
	if options.Roster == nil {
		return nil
	}
	hasCodes, err := course.HasIssuedCodes()
	if err != nil {
		return err
	}
	if !hasCodes {
		return fmt.Errorf("%s has issued no codes, so nobody could join; first run `fixstep roster` "+
			"with the same --state, and send each student their code", options.State)
	}
	_, err = course.Enrol(options.Roster)
	return err
}

func chooseClass(classes []record.Class, options Options) (chosen record.Class, news string, err error) {
	fresh := record.Class{
		ID: record.ClassID(len(classes) + 1),
		// The letters are there in case two start in one second.
		Name:         time.Now().Format(time.RFC3339) + " " + record.NewCode(1),
		Code:         cmp.Or(options.Code, record.NewCode(record.ClassCodeGroups)),
		CodeIsSecret: options.Code != "",
		HasRoster:    options.Roster != nil,
		Following:    options.Follow,
	}
	if len(classes) == 0 {
		return fresh, firstClassNews, nil
	}
	last := classes[len(classes)-1]
	if reason := whyNotGoOn(last, options); reason != "" {
		return fresh, "A new class, since " + reason, nil
	}
	if last.HasRoster && options.Roster == nil {
		return chosen, "", errRosterForgotten
	}
	last.CodeIsSecret = last.CodeIsSecret || options.Code != ""
	stopped := last.SavedAt.Local().Format("15:04")
	return last, "Going on with the class that stopped at " + stopped + "; --new starts another", nil
}

// whyNotGoOn is empty if the last class can go on.
func whyNotGoOn(last record.Class, options Options) string {
	switch {
	case options.New:
		return "--new was given"
	case last.Ended:
		return "the teacher ended the last"
	case time.Since(last.SavedAt).Abs() > room.RestartTime:
		return "the last stopped more than " + restartTimeInWords() + " ago"
	case options.Code != "" && record.HashOf(options.Code) != record.HashOf(last.Code):
		return "FIXSTEP_CODE is not the code of the last"
	case !last.HasRoster && options.Roster != nil:
		return "the last had no roster"
	}
	return ""
}

func restartTimeInWords() string { return words.Count(int(room.RestartTime.Hours()), "hour") }
