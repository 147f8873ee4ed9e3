// Package browser drives a real Chromium or Firefox, for tests. It reaches nothing but loopback.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"fixstep/internal/harness"
)

// Device is a screen, in CSS pixels.
type Device struct {
	Width, Height int64
	PixelRatio    float64
	IsPhone       bool
}

// The usual devices. Their pixel ratios are not whole numbers, as on many real ones.
var (
	Laptop        = Device{Width: 1366, Height: 680, PixelRatio: 1.25}
	Phone         = Device{Width: 390, Height: 720, PixelRatio: 2.625, IsPhone: true}
	SmallPhone    = Device{Width: 375, Height: 553, PixelRatio: 2, IsPhone: true}
	Tablet        = Device{Width: 820, Height: 1106, PixelRatio: 2, IsPhone: true}
	PhoneSideways = Device{Width: 780, Height: 340, PixelRatio: 2.625, IsPhone: true}
)

// Tab is a tab of a browser.
type Tab struct {
	t      testing.TB
	ctx    context.Context
	device Device

	mutex  sync.Mutex
	faults []string
}

// Open starts a browser with a fresh profile. Where there is none, it skips the test aloud.
func Open(t testing.TB, device Device) *Tab {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(find(t)),
		chromedp.WSURLReadTimeout(harness.Patience),
		chromedp.DisableGPU,
		chromedp.Flag("force-device-scale-factor", fmt.Sprint(device.PixelRatio)), // emulating it would scale a picture
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if !device.IsPhone {
		options = append(options, chromedp.Flag("blink-settings", "availablePointerTypes=4")) // it has a mouse
	}
	if os.Geteuid() == 0 { // Chromium has no sandbox for root
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return openTab(allocator, t, device)
}

func find(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	harness.SkipAloud(t, "the tests of the web page need chromium, which is not installed")
	return ""
}

func openTab(parent context.Context, t testing.TB, device Device) *Tab {
	ctx, closeTab := chromedp.NewContext(parent)
	tab := &Tab{t: t, ctx: ctx}
	t.Cleanup(func() {
		closeTab()
		tab.mutex.Lock()
		defer tab.mutex.Unlock()
		for _, fault := range tab.faults {
			t.Errorf("the page reported: %s", fault)
		}
	})
	harness.Must(0, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return // the tab has closed
			}
			tab.noteIfFault(message)
		}
	}()
	dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	harness.Must(chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: dark}))
	tab.emulate(device)
	return tab
}

// noteIfFault fails the test for an exception, or for anything that the page's own policy had to block.
func (b *Tab) noteIfFault(message chromedp.ConsoleMessage) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if message.IsException() || message.Source == "security" {
		b.faults = append(b.faults, message.Text)
	}
}

// Another opens a second tab.
func (b *Tab) Another() *Tab { return openTab(b.ctx, b.t, b.device) }

// Do runs actions, and stops the test if one fails.
func (b *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, harness.Patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

// Turn changes the screen, as by turning a phone. It waits for the page's next frame, in which the page may scroll.
func (b *Tab) Turn(device Device) {
	b.t.Helper()
	b.emulate(device)
	b.Until(fmt.Sprint("innerWidth === ", device.Width))
	Eval[float64](b, "new Promise(requestAnimationFrame)")
}

func (b *Tab) emulate(device Device) {
	b.device = device
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(device.PixelRatio)}
	if device.IsPhone {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.Do(chromedp.EmulateViewport(device.Width, device.Height, options...))
}

// SetMinimized hides the tab's window, or shows it again.
func (b *Tab) SetMinimized(minimized bool) {
	window := harness.Must(chromedp.Call(b.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}))
	bounds := &browser.Bounds{WindowState: browser.WindowStateNormal}
	if minimized {
		bounds.WindowState = browser.WindowStateMinimized
	}
	change := browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: bounds}
	harness.Must(chromedp.Call(b.ctx, browser.SetWindowBounds, change))
}

// DownloadTo saves what the page downloads in a folder.
func (b *Tab) DownloadTo(folder string) {
	allow := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	harness.Must(chromedp.Call(b.ctx, browser.SetDownloadBehavior, allow))
}

// Go opens an address.
func (b *Tab) Go(address string) { b.Do(chromedp.Navigate(address)) }

// Type presses keys. Those that type nothing are in chromedp's package kb.
func (b *Tab) Type(keys string) { b.Do(chromedp.KeyEvent(keys)) }

// Eval returns the value of some JavaScript, awaited.
func Eval[T any](b *Tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// Until waits for some JavaScript to be true.
func (b *Tab) Until(condition string) {
	b.t.Helper()
	holds := func() bool {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		return err == nil && holds // it fails while a page loads
	}
	if !harness.Eventually(holds) {
		b.t.Fatalf("never true: %s\nThe page says:\n%s", condition, b.Text())
	}
}

// Text returns the page's words that are not hidden.
func (b *Tab) Text() string { return Eval[string](b, "document.body.innerText") }

// Sees waits until the page has every text.
func (b *Tab) Sees(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.Until("document.body.innerText.includes(" + quote(text) + ")")
	}
}

func quote(text string) string { return string(harness.Must(json.Marshal(text))) }

// Press taps or clicks the button whose words start so, once there is one and it can be pressed.
func (b *Tab) Press(label string) {
	b.t.Helper()
	b.PressAt(b.Find(label))
}

// PressAt taps or clicks a point.
func (b *Tab) PressAt(point [2]float64) {
	if b.device.IsPhone {
		b.Do(chromedp.TapXY(point[0], point[1]))
	} else {
		b.Do(chromedp.MouseClickXY(point[0], point[1]))
	}
}

// Find brings such a button into sight, and returns its centre.
func (b *Tab) Find(label string) [2]float64 {
	b.t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll("button, summary")]
		.find((b) => b.checkVisibility() && (b.ariaLabel ?? b.innerText).startsWith(%s))`, quote(label))
	b.Until(button + ` && !document.querySelector(".settling")`)
	return Eval[[2]float64](b, `(() => {
		const button = `+button+`;
		button.scrollIntoView({block: "nearest"});
		const box = button.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`)
}

// Spoken returns what a screen reader is given: a line with the role and the name of each thing.
func (b *Tab) Spoken() string {
	tree := harness.Must(chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}))
	var lines []string
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil {
			lines = append(lines, string(node.Role.Value)+" "+string(node.Name.Value))
		}
	}
	return strings.Join(lines, "\n")
}

// Screenshot returns a PNG.
func (b *Tab) Screenshot() []byte {
	return harness.Must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
}
