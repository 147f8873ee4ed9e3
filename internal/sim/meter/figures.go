package meter

import (
	"slices"

	"fixstep/internal/words"
)

// Figure is one measurement of a lane.
type Figure int

// The figures, in the order of the summary's columns. New ones go at the end.
const (
	FrameCount Figure = iota
	StepCount
	Judder
	Lag
	Speed
	Dropped
	FPS
	WorstFrame
	ErrorPixels
	CPU
	GPU
	FramesSeen
	SeenFPS
	Parted
	Stepless
	Multistep
	MostSteps
	Presses
	PressesSeen
	PressDelay
	StepsPerSample
	Depth
	Drops
	Passed
	Shots
	Apex
	FountainJudder
	SpeedError
	ApexError
	PressError
	ErrorMetres
	FinalX
	FinalY
	EnergyGain
	CameraGap
	Exploded
	JudderTime
	ScreenDelay
	FireRate
	FrameJudder
	figureCount
)

// Figures holds a value for each figure. One with no samples is NaN.
type Figures [figureCount]float64

// Info describes a figure.
type Info struct {
	Column   string // its name in the summary and in lessons
	Name     string // its name on screen
	Unit     string
	Decimals int // in the summary
	Meaning  string
}

// Table describes every figure.
var Table = [figureCount]Info{
	FrameCount: {"frames", "frames", "", 0, "Frames drawn."},
	StepCount:  {"steps", "steps", "", 0, "Steps taken."},
	Judder: {"judder_pct", "judder", "%", 3,
		"`judder_ms`, as a share of the mean time between two frames on the screen."},
	Lag: {"lag_ms", "lag", " ms", 3,
		"Mean time by which the drawn instant trails the loop's own clock, over the frames after the one with " +
			"the first step."},
	Speed:      {"speed_pct", "speed", "%", 3, "Simulated time over clock time."},
	Dropped:    {"dropped_s", "dropped", " s", 9, "Clock time discarded by `max-frame` and `max-steps`."},
	FPS:        {"fps", "frame rate", " fps", 3, "Frames drawn a second."},
	WorstFrame: {"worst_frame_ms", "worst frame", " ms", 3, "The longest frame."},
	ErrorPixels: {"error_px", "error", " px", 3,
		"Greatest distance between a point on the watched body's rim as finally drawn and where the steps on " +
			"either side put it, in pixels at the reference scale."},
	CPU: {"cpu_pct", "CPU", "%", 3,
		"Modelled share of time that the main thread neither slept nor waited for V-Sync."},
	GPU:        {"gpu_pct", "GPU", "%", 3, "Modelled share of time spent drawing."},
	FramesSeen: {"frames_seen", "frames seen", "", 0, "Frames that a refresh started with."},
	SeenFPS:    {"seen_fps", "seen", " fps", 3, "The same, a second."},
	Parted: {"parted_m", "parted", " m", 6,
		"Distance of the watched body from the first lane's, at the latest clock time that both worlds have " +
			"reached."},
	Stepless: {"stepless_frames", "frames with no step", "", 0, "Frames that took no step."},
	Multistep: {"multistep_frames", "frames with several steps", "", 0,
		"Frames that took two steps or more."},
	MostSteps:   {"most_steps", "most steps in a frame", "", 0, "The most steps in one frame."},
	Presses:     {"presses", "presses made", "", 0, "Presses of jump."},
	PressesSeen: {"presses_seen", "presses seen", "", 0, "Steps that saw a press."},
	PressDelay: {"press_delay_ms", "press to picture", " ms", 3,
		"Mean time from a press to the end of the first frame that shows its effect."},
	StepsPerSample: {"steps_per_sample", "steps per sample", "", 3,
		"Steps that used each sample of the stick, on average."},
	Depth: {"depth_mm", "depth", " mm", 3,
		"Mean overlap at first contact, in a scene that measures `depth`."},
	Drops: {"drops", "drops", "", 0, "The contacts in that mean."},
	Passed: {"passed_pct", "passed", "%", 3,
		"Share of shots that went through, in a scene that measures `tunnelling`."},
	Shots:          {"shots", "shots", "", 0, "The shots in that share."},
	Apex:           {"apex_m", "apex", " m", 6, "Height of the last whole jump, in a scene that measures `apex`."},
	FountainJudder: {"fountain_judder_pct", "fountain judder", "%", 3, "Judder of the fountain."},
	SpeedError:     {"speed_error_pct", "speed error", "%", 3, "Distance of `speed_pct` from 100."},
	ApexError:      {"apex_error_mm", "apex error", " mm", 3, "Distance of `apex_m` from the exact arc's."},
	PressError: {"press_error_pct", "presses lost or doubled", "%", 3,
		"Distance of `presses_seen` from `presses`, as a share of `presses`."},
	ErrorMetres: {"error_m", "error", " m", 6, "`error_px`, in metres."},
	FinalX:      {"final_x_m", "distance", " m", 6, "The watched body's x after the last step."},
	FinalY:      {"final_y_m", "height", " m", 6, "Its y."},
	EnergyGain: {"energy_gain_j", "energy gained", " J", 6,
		"The world's energy after the last step (motion, spin, height and springs), less that at its start or reset."},
	CameraGap: {"camera_gap_m", "camera gap", " m", 6,
		"From the middle of the view to the watched body as drawn, in the last frame; empty for a fixed camera."},
	Exploded: {"exploded_s", "exploded at", " s", 9,
		"The simulated time at which the world blew up; empty if it did not."},
	JudderTime: {"judder_ms", "judder", " ms", 3,
		"How far a frame's change in `shown_s` is from its change in `seen_s`, as a root mean square."},
	ScreenDelay: {"screen_delay_ms", "screen delay", " ms", 3,
		"Mean time from a frame's start until it is on the screen."},
	FireRate: {"fired_per_s", "shots a second", "", 3, "Shots a second; empty while `cooldown` is off."},
	FrameJudder: {"frame_judder_pct", "judder of the frames", "%", 3,
		"The `judder_pct` of a loop that follows the clock exactly, on these frames. Blending cannot take it away."},
}

// ParseFigure finds a figure by its column.
func ParseFigure(column string) (Figure, error) {
	var columns []string
	for _, info := range Table {
		columns = append(columns, info.Column)
	}
	index := slices.IndexFunc(columns, func(c string) bool { return words.Key(c) == words.Key(column) })
	if index < 0 {
		return 0, words.Unknown("figure", column, columns)
	}
	return Figure(index), nil
}
