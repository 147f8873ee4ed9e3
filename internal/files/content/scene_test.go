package content_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/files/text"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

func parseScene(text string) (*setup.Scene, error) { return content.ParseScene("s", text, nil) }

// mistake is an edit to a sound file, and what the message for it must contain.
type mistake struct{ phrase, replacement, want string }

// expectInScene makes each mistake in the sample scene.
func expectInScene(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		_, err := parseScene(edit(sample("v1/scene.toml"), m.phrase, m.replacement))
		expectMistake(t, err, m.want)
	}
}

func TestASceneLoadsHoweverItWasSaved(t *testing.T) {
	clean := sample("v1/scene.toml")
	want := harness.Must(parseScene(clean))
	unquoted := strings.NewReplacer(`"circle"`, "circle", `"ball"`, "ball", "physics = 30", "physics = 30 Hz")
	texts := map[string]string{
		"capitals":      strings.ToUpper(clean),
		"no quotes":     unquoted.Replace(clean),
		"curly quotes":  edit(clean, `"circle"`, "“circle”"),
		"a comma":       edit(clean, "0.25", "0,25"),
		"an underscore": edit(clean, "physics = 30", "physics = 3_0"),
		"a short color": edit(clean, "#ff0000", "#f00"),
		"Windows-1252":  "# caf\xe9\n" + clean,
	}
	for name, save := range savings {
		texts[name] = save(clean)
	}
	for name, text := range texts {
		got, err := harness.Library().Scene(write(t, "scene.toml", text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		sameLooks := slices.Equal(got.BodyLooks, []setup.Look{{Color: 0xff0000, HasColor: true}, {}})
		if !reflect.DeepEqual(got.Scene, want.Scene) || !sameLooks || got.Settings.String() != "physics=30" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestASceneFileHasASizeLimit(t *testing.T) {
	path := write(t, "s.toml", sample("v1/scene.toml")+strings.Repeat("#", 1<<20))
	_, err := harness.Library().Scene(path)
	expectMistake(t, err, "larger than the limit of 1 MiB")
}

func TestAMistakeAtTheTopOfASceneGetsItsLineAndCause(t *testing.T) {
	const title = `title = "Drop"`
	expectInScene(t, []mistake{
		{"version = 1", "version = 2", ":1: version 2 is not one that this fixstep reads; allowed: 1"},
		{title, "titel = 1", `:2: unknown key "titel" (did you mean "title"?)`},
		{title, "iterations = 101", `:2: iterations: found "101"; allowed: a whole number from 1 to 100`},
		{title, "measure = speed", `:2: unknown measure "speed"`},
		{title, "drag = 1", ":2: drag is 1; allowed: 0 to 0.999"},
		{"[0, 0, 16, 4]", "[0, 0, 0, 4]", ":4: view is empty"},
		{"[0, 0, 16, 4]", "[0, 0, 0, 0]", ":4: view is empty"},
		{title, "show = [0, -2, 16, 4]", noMistake},
		{title, "show = [0, 1, 16, 4]", ":2: show must hold the whole view"},
		{title, "show = [0, 0, 170, 4]", ":2: show must hold the whole view, and be at most 10 times as large"},
		{title, "show = [0, -2, 16, 4]\nwrap = true", ":2: a scene that wraps"},
		{`watch = "ball"`, `watch = "bell"`, `:5: watch: no body is named "bell" (did you mean "ball"?)`},
		{"physics = 30", "physics = 3000", `:8: physics: found "3000"; allowed: 2 to 1000 Hz`},
		{"physics = 30", "scene = pegs", ":8: a scene cannot choose another scene"},
		{"[settings]", "[[lane]]\nseed = 2", ":8: seed is the same for all lanes"},
		{"[settings]", strings.Repeat("[[lane]]\n", 6), noMistake},
		{"[settings]", strings.Repeat("[[lane]]\n", 7), ":13: found lane 7; allowed: up to 6 lanes"},
	})
	_, err := parseScene(title)
	expectMistake(t, err, ":1: a scene needs at least one [[body]]")
}

func TestAMistakeInAWallGetsItsLineAndCause(t *testing.T) {
	const ends = "from = [0, -5]\nto = [16, -5]"
	const mostRepeats = "\nrepeat = [5000, 1]\nspacing = [20, 0]"
	expectInScene(t, []mistake{
		{"thickness", "width", `:13: unknown key "width"`},
		{"thickness = 10", "thickness = -1", ":13: thickness is -1"},
		{"to = [16, -5]", "", `:10: a wall needs "to"`},
		{"to = [16, -5]", "to = [0, -5]", ":12: to is the same point as from; a wall needs a length (for a round"},
		{"to = [16, -5]", "at = [0, 0]", ":12: a wall has from and to, and a peg has at; this has both"},
		{ends + "\nthickness = 10", "at = [0, 0]", `:10: a peg needs "thickness"`},
		{ends, ends + mostRepeats, noMistake},
		{ends, ends + mostRepeats + "\n[[wall]]\n" + ends, ":15: this makes too many walls; allowed: up to 5000"},
	})
}

func TestAMistakeInABodyGetsItsLineAndCause(t *testing.T) {
	const radius = "radius = 0.25"
	const box = "shape = \"box\"\nsize = [1, 0.5]"
	expectInScene(t, []mistake{
		{radius, "raduis = 0.25", `:20: unknown key "raduis" (did you mean "radius"?)`},
		{radius, "radius = -1", ":20: radius is -1; allowed: 0.001 to 10000"},
		{radius, "radius = 1,250", `:20: radius: found "1,250"`},
		{radius, radius + "\nmass = 0", ":21: mass is 0"},
		{radius, "", `:17: a circle needs "radius"`},
		{radius, "size = [1, 1]", `:20: a circle has "radius", not "size"`},
		{"position = [4, 3]", "", `:17: a body needs "position"`},
		{"[4, 3]", "[4]", ":21: position: found a list of 1 value; allowed: [x, y]"},
		{"#ff0000", "red", `:23: color: found "red"`},
		{"#ff0000", "#ff00", `:23: color: found "#ff00"`},
		{`name = "crate"`, `name = "Ball"`, `:26: the name "ball" is already used on line 18`},
		{"[1, 0.5]", "[1, -1]", ":28: size is [1, -1]; allowed: 0.001 to 10000 each way"},
		{"[1, 0.5]", "[10001, 1]", ":28: size is [10001, 1]"},
		{box, "shape = polygon\nvertices = []", ":28: vertices has 0 points"},
		{box, "shape = polygon\nvertices = [[0, 0], [1, 0], [2, 0]]", ":28: vertices lie on one line"},
		{box, "shape = polygon\nvertices = [[0, 0], [1e150, 0], [0, 1e150]]", ":28: vertices is 1e+150"},
	})
}

func TestRepeatsAreCountedAndSpaced(t *testing.T) {
	const ball = "[4, 3]"
	const crate = "[8, 2]"
	const spaced = "\nspacing = [2, 2]\nrepeat = "
	expectInScene(t, []mistake{
		{crate, crate + spaced + "[4999, 1]", noMistake},
		{crate, crate + spaced + "[100, 50]", ":31: this makes too many bodies; allowed: up to 5000"},
		{crate, crate + spaced + "[0, 1]", ":31: repeat: found [0, 1]; allowed: whole numbers from 1 up"},
		{crate, crate + spaced + "[1, 1.5]", ":31: repeat: found [1, 1.5]"},
		{crate, crate + "\nrepeat = [2, 2]", `:25: repeat needs "spacing"`},
		{ball, ball + "\nspacing = [0, 0]\nrepeat = [1000, 1]", ":21: position puts too many bodies on top of each"},
	})
}

func TestANameMayBeRepeatedAfterABodyThatWasRefused(t *testing.T) {
	const body = "[[body]]\nname = a\nshape = circle\nradius = 1\nposition = [0, 0]\n"
	_, err := parseScene(body + "repeat = [0, 0]\nspacing = [1, 1]\n" + body)
	expectMistake(t, err, ":6: repeat: found [0, 0]")
}

func TestAMistakeInAJointGetsItsLineAndCause(t *testing.T) {
	const spring = "\"spring\"\na = \"crate\"\nto = [8, 4]\nstiffness = 20"
	expectInScene(t, []mistake{
		{`"spring"`, "glue", `:32: unknown type "glue"`},
		{`"spring"`, "rope", `:35: unknown key "stiffness"`},
		{`a = "crate"`, "", `:31: a joint needs "a"`},
		{`a = "crate"`, `a = "crat"`, `:33: a: no body is named "crat" (did you mean "crate"?)`},
		{"to = [8, 4]", "b = crate", ":34: b must name another body"},
		{"to = [8, 4]", "", `:31: a spring with no second body needs "to"`},
		{"stiffness = 20", "", `:31: a spring needs "stiffness"`},
		{spring, "pivot\na = crate", `:31: a pivot needs "at"`},
		{spring, "motor\na = crate", `:31: a motor needs "rate"`},
		{spring, "motor\na = crate\nrate = 1", noMistake},
	})
}

func TestAMistakeInACraftGetsItsLineAndCause(t *testing.T) {
	craft := func(line string) string { return "[craft]\n" + line + "\n[[joint]]" }
	expectInScene(t, []mistake{
		{"[[joint]]", craft("fuel = 1"), `:32: unknown key "fuel"`},
		{"[[joint]]", craft("thrust = 0"), ":32: thrust is 0; allowed: 0.001 to 1000"},
		{"[[joint]]", craft("thrust = 1001"), ":32: thrust is 1001"},
		{"[[joint]]", craft("course = [[2e6, 0]]"), ":32: course has the point [2e+06, 0]; allowed: up to 1000000"},
	})
}

func TestAPolygonIsPlacedByItsCentreOfGravity(t *testing.T) {
	const text = "[[body]]\nshape = polygon\nposition = [10, 20]\nvertices = [[0, 0], [3, 0], [0, 6]]"
	body := harness.Must(parseScene(text)).Bodies[0]
	if body.Start.Position != (world.Vec{X: 11, Y: 22}) || body.Vertices[0] != (world.Vec{X: -1, Y: -2}) {
		t.Errorf("got %+v", body)
	}
}

func TestAViewThatIsLeftOutHoldsEverything(t *testing.T) {
	scene := harness.Must(parseScene(`
body = [{ name = "bob", shape = "circle", radius = 0.5, position = [0, 0] }]
wall = [{ from = [-4, 0], to = [-3, 0], thickness = 1 }]
joint = [{ type = "pin", a = "bob", to = [0, 2] }]`))
	want := world.Rect{Min: world.Vec{X: -5, Y: -1.5}, Max: world.Vec{X: 2.5, Y: 4.5}}
	if scene.View != want || scene.Nozzle != (world.Vec{X: -1.25, Y: -1.5}) {
		t.Errorf("got the view %v and the nozzle %v", scene.View, scene.Nozzle)
	}
}

func FuzzScene(f *testing.F) {
	f.Add(sample("v1/scene.toml"))
	for _, scene := range harness.Library().Scenes {
		f.Add(scene.Source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		scene, err := parseScene(source)
		if err != nil {
			if placed, found := errors.AsType[*text.Error](err); !found || placed.Line == 0 {
				t.Fatalf("an error with no line: %v", err)
			}
			return
		}
		if len(scene.Bodies) < 100 {
			runBriefly(setup.Setup{Scene: scene, Duration: setup.Forever})
		}
	})
}

func TestAJointMayEndOnTheFirstBody(t *testing.T) {
	scene, err := parseScene(sample("v1/scene.toml") + "\n[[joint]]\ntype = pin\na = crate\nb = ball")
	harness.OK(t, err)
	if joint := scene.Joints[len(scene.Joints)-1]; joint.A != 1 || joint.B != 0 {
		t.Errorf("got %+v", joint)
	}
}
