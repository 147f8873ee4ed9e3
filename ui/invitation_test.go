package ui

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

func inviting(page, description string, width, height int) *user {
	config := harness.Config(description)
	return sitAsTeacher(config, &fakeClass{page: page}, width, height)
}

// scan reads a screen as a terminal with a line spacing of 1.2 shows it: with a strip of paper above each glyph.
func scan(t *testing.T, grid *cells.Grid) string {
	t.Helper()
	if _, err := exec.LookPath("zbarimg"); err != nil {
		harness.SkipAloud(t, "the test of the QR code needs zbarimg, which is not installed")
	}
	const cellWidth, cellHeight, lowerHalf = 5, 12, 7
	picture := image.NewRGBA(image.Rect(0, 0, grid.Width*cellWidth, grid.Height*cellHeight))
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			cell := grid.Row(y / cellHeight)[x/cellWidth]
			ink, shown := grid.ColorsOf(cell)
			if cell.Glyph == '▄' && y%cellHeight >= lowerHalf {
				shown = ink
			}
			red, green, blue := shown.Channels()
			picture.Set(x, y, color.RGBA{R: red, G: green, B: blue, A: 255})
		}
	}
	file := harness.Must(os.Create(filepath.Join(t.TempDir(), "screen.png")))
	harness.OK(t, png.Encode(file, picture))
	harness.OK(t, file.Close())
	read, _ := exec.Command("zbarimg", "--quiet", "--raw", file.Name()).Output() // it fails if it finds none
	return strings.TrimSpace(string(read))
}

func TestTheInvitationsQRCodeScans(t *testing.T) {
	const page = "http://192.168.100.200:8080"
	for _, description := range []string{"", "theme=light", "colors=256", "colors=16"} {
		for _, size := range [][2]int{{80, 24}, {120, 36}, {160, 48}, {250, 70}} {
			u := inviting(page, description, size[0], size[1]).sees(t, page, "ssh -p 2222", "Host key")
			if got := scan(t, &u.grid); got != page+"#ABCD-EFGH" {
				t.Errorf("%q at %v scans as %q", description, size, got)
			}
		}
	}
}

func TestALongAddressLosesItsCodeBeforeItsQRCode(t *testing.T) {
	page := "https://" + strings.Repeat("a", 62) + ".example"
	if got := scan(t, &inviting(page, "", 80, 24).grid); got != page {
		t.Errorf("it scans as %q", got)
	}
}

func TestWithNoRoomOrColourForAQRCodeTheAddressIsStillGiven(t *testing.T) {
	const page = "http://192.0.2.10:8080"
	inviting(page, "", 60, 16).sees(t, page, "open this in a browser", "ssh -p 2222")
	inviting(page, "colors=ascii", 80, 24).sees(t, page, "open this in a browser")
}

func TestANoticeHidesNoPartOfTheInvitation(t *testing.T) {
	const page = "http://192.168.100.200:8080"
	notice := strings.Repeat("news ", 20)
	sshOnly, both := inviting("", "", 80, 24), inviting(page, "", 80, 24)
	for _, u := range []*user{sshOnly, both} {
		u.Announce(notice)
		u.sees(t, "news", "Host key", "class code")
	}
	if got := scan(t, &both.grid); got != page+"#ABCD-EFGH" {
		t.Errorf("it scans as %q", got)
	}
}
