package content_test

import "testing"

func TestOnlyAnExplosionThatIsExpectedPassesCheck(t *testing.T) {
	const (
		expectation = "[[page.expect]]\nfigure = \"exploded_s\"\nvalue = 7.5\n"
		secondLane  = `{ physics = 60, label = "short steps" }`
		hint        = `add a [[page.expect]] with lane = 1, figure = "exploded_s" and value = 7.50`
	)
	text := sample("v1/explosion.toml") // its second lane claims the steps of the whole duration
	expectMistake(t, checkLesson(t, text), noMistake)
	for _, m := range []mistake{
		{expectation, "", hint},
		{"value = 7.5", "value = 3", "it claims exploded_s = 3 in lane 1, but the run gives 7.5"},
		{"value = 7.5", "value = 7.5\nlane = 2", hint},
		{secondLane, "{ physics = 2 }", "with lane = 2,"},
		{"physics = 2", "physics = 50", "it claims exploded_s = 7.5 in lane 1, but the run gives no samples"},
	} {
		expectMistake(t, checkLesson(t, edit(text, m.phrase, m.replacement)), m.want)
	}

	const oneWorld = "scene = spring\nsettings.physics = 2\nduration = 9s\n" +
		"lane = [{ smoothing = 'none' }, { smoothing = 'interpolate' }]\n"
	expectMistake(t, checkLesson(t, pageWith(oneWorld+expectation)), noMistake)
	expectMistake(t, checkLesson(t, pageWith(oneWorld+"at = '8s:reset'")), hint)
}
