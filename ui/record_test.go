package ui

import (
	"errors"
	"testing"
	"time"

	"fixstep/internal/harness"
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
	harness.Must(0, u.press(recordKeys).wait(time.Second).press("up").wait(time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()

	u = sit(config, 80, 24).wait(500*time.Millisecond).press("e").sees(t, "replay", "!taken over")
	u.press("j").sees(t, "You have taken over from the recording", "!replay")
	u.wait(3*time.Second).sees(t, "physics 8 Hz", "!diverges")
	if u.Finished() {
		t.Error("the run ended where the recording did")
	}
}

func TestADivergenceIsToldOnce(t *testing.T) {
	u, files := withFiles()
	harness.Must(0, u.press(recordKeys).wait(2*time.Second).Close())
	config := harness.Config("")
	config.Setup = files.recordings[0].replay()
	config.Setup.Replay.Logs[0].Hashes[2]++
	sit(config, 80, 24).wait(time.Second).sees(t, "at tick 3,").press("e").wait(time.Second).sees(t, "!at tick 3,")
}
