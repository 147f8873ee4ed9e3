package ui

import (
	"errors"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

const recordKeys = "m down down down down enter"

func TestAnotherSceneEndsARecording(t *testing.T) {
	u, files := withFiles()
	u.press(recordKeys).wait(time.Second).sees(t, "● rec")
	u.press("tab").sees(t, "saved as test.rec", "!● rec").wait(time.Second)
	if got := files.recordings[0].replay().Duration; got != time.Second || u.Close() != nil {
		t.Errorf("the recording lasts %v; %v", got, u.Close())
	}
}

func TestAFullDiskEndsARecordingButNotTheRun(t *testing.T) {
	u, files := withFiles()
	u.press(recordKeys)
	full := errors.New("the disk is full")
	files.recordings[0].err = full
	u.wait(time.Second).sees(t, "the disk is full", "!● rec")
	if err := u.Close(); !errors.Is(err, full) || u.Run().Now() != time.Second {
		t.Errorf("the run is at %v, and closing gave %v", u.Run().Now(), err)
	}
}

func TestACommandTakesOverFromAReplay(t *testing.T) {
	u, files := withFiles()
	harness.OK(t, u.press(recordKeys).wait(time.Second).press("up").wait(time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()

	u = sit(config, 80, 24).wait(500*time.Millisecond).press("e").sees(t, "replay", "!taken over")
	u.press("j").sees(t, "You have taken over from the recording", "!replay")
	u.wait(3*time.Second).sees(t, "physics 8 Hz", "!diverges")
	if u.Finished() {
		t.Error("the run ended where the recording did")
	}
}

// divergeAtTick3 makes a recording differ from its replay, by so many metres.
func divergeAtTick3(replay *setup.Replay, metres float64) {
	log := &replay.Logs[0]
	log.Hashes[2]++
	for i, sum := range log.Sums {
		if sum.Tick >= 3 {
			log.Sums[i].Value += metres
		}
	}
}

func TestADifferenceInTheLastDigitsIsNotShown(t *testing.T) {
	u, files := withFiles()
	harness.OK(t, u.press(recordKeys).wait(2*time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()
	divergeAtTick3(config.Setup.Replay, 1e-13)
	sit(config, 80, 24).wait(time.Second).sees(t, "replay", "!the replay")
}

func TestADivergenceIsToldOnce(t *testing.T) {
	u, files := withFiles()
	harness.OK(t, u.press(recordKeys).wait(2*time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()
	divergeAtTick3(config.Setup.Replay, 1)
	sit(config, 80, 24).wait(time.Second).sees(t, "at tick 3,").press("e").wait(time.Second).sees(t, "!at tick 3,")
}

// replaying returns a user who is half a second into a recording of two seconds.
func replaying() *user {
	u, files := withFiles()
	harness.Must(0, u.press("up "+recordKeys).wait(2*time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()
	config.Files = files
	return sit(config, 80, 24).wait(500 * time.Millisecond)
}

func TestLookingDoesNotTakeOverFromAReplay(t *testing.T) {
	u := replaying().press("space , . . z i v b n b + - space").enter("theme=light trail=off")
	u.sees(t, "replay", "!taken over").enter("physics=30 display=0").sees(t, "replay")
	if !u.wait(2*time.Second).sees(t, "!at tick").Finished() {
		t.Error("the replay does not end")
	}
}

func TestARunStartedFromAReplayIsLiveAndHasNoEnd(t *testing.T) {
	for _, names := range []string{"tab", "1", ": 'smoothing=none enter", recordKeys} {
		u := replaying().press(names).wait(3*time.Second).sees(t, "!replay")
		if u.Finished() || u.Run().Now() < 2900*time.Millisecond {
			t.Errorf("after %q the run ends at %v", names, u.Run().Now())
		}
	}
}

func TestAnotherSceneKeepsNothingOfAReplay(t *testing.T) {
	replaying().sees(t, "physics 11 Hz").enter("scene=glide").sees(t, "physics 8 Hz")
}

func TestClosingEndsARecordingWhereTheRunIs(t *testing.T) {
	u, files := withFiles()
	harness.OK(t, u.press(recordKeys).sees(t, "Recording to test.rec").wait(1010*time.Millisecond).Close())
	if got := files.recordings[0].replay().Duration; got < time.Second || got > 1010*time.Millisecond {
		t.Errorf("the recording lasts %v", got)
	}
	u.sees(t, "!● rec")
}

func TestNothingIsWrittenAfterARecordingIsStopped(t *testing.T) {
	u, files := withFiles()
	u.press(recordKeys).wait(time.Second).press(recordKeys).sees(t, "saved as test.rec", "!● rec")
	written := files.recordings[0].String()
	u.press("j").wait(time.Minute)
	if files.recordings[0].String() != written {
		t.Error("the file grew")
	}
}

func TestAFileThatCannotBeMadeLeavesTheRunAlone(t *testing.T) {
	for _, names := range []string{recordKeys, "m down down enter"} {
		u, files := withFiles()
		files.err = errors.New("the folder is read-only")
		u.wait(time.Second).press(names).sees(t, "the folder is read-only", "!● rec", "!Saved")
		if u.Run().Now() != time.Second {
			t.Errorf("after %q the run is at %v", names, u.Run().Now())
		}
	}
}

func TestTheDriverSavesTheScreenWithoutTheMenu(t *testing.T) {
	u, files := withFiles()
	want := u.wait(time.Second).look()
	u.press("m down down enter").sees(t, "Saved as screen.png")
	if files.saved != want {
		t.Errorf("it saved\n%s", files.saved)
	}
}

func TestTheRunGoesOnWhileAScreenIsSavedAndClosingWaitsForIt(t *testing.T) {
	u, files := withFiles()
	files.isSlow = true
	u.press("m down down enter").wait(time.Second).sees(t, "!Saved as")
	if u.Run().Now() < 900*time.Millisecond {
		t.Errorf("the run is at %v", u.Run().Now())
	}
	full := errors.New("the disk is full")
	files.saving <- host.SavedScreen{Err: full}
	if err := u.Close(); !errors.Is(err, full) {
		t.Errorf("closing gave %v", err)
	}
}

func TestASessionWithNoFilesOffersNone(t *testing.T) {
	open("").press("m").sees(t, "Scenes", "!save as", "!record")
}

func TestSeekingTellsOfADivergenceToo(t *testing.T) {
	u, files := withFiles()
	harness.OK(t, u.press(recordKeys).wait(2*time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()
	divergeAtTick3(config.Setup.Replay, 1)
	u = sit(config, 80, 24)
	u.Seek(time.Second, nil)
	u.sees(t, "at tick 3,")
}
