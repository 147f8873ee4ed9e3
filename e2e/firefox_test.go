//go:build linux

package e2e

import (
	"flag"
	"testing"

	"fixstep/internal/harness/browser"
)

var inFirefox = flag.Bool("firefox", false, "also test the page in Firefox")

func TestAStudentJoinsAndVotesInFirefox(t *testing.T) {
	if !*inFirefox {
		t.Skip(".ci/other-machines runs this, with -firefox")
	}
	class := openWebClass(t, "--follow")
	firefox := browser.OpenFirefox(t)
	firefox.Go(class.page() + "#secret")
	firefox.Until(`document.activeElement.id === "name"`)
	firefox.TypeIn("#name", "ada")
	firefox.Click("#join-button")
	firefox.Sees("following the teacher")
	const corner = `document.querySelector("canvas").getContext("2d").getImageData(0, 0, 400, 200)`
	firefox.Until("new Set(" + corner + ".data).size > 20") // a blank canvas has few shades

	class.ask()
	firefox.Sees("choose an answer")
	firefox.Until(`!document.querySelector(".settling")`)
	firefox.Click("#answers button:nth-of-type(2)")
	firefox.Sees("you answered 2: saved")
	sees(t, class.teacher, "1 of 1 voted")
	wantIn(t, class.votes(), "ada")
}
