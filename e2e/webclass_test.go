//go:build linux

package e2e

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

// webClass is a class with its teacher at a terminal. Browsers reach it over Wi-Fi that can be cut.
type webClass struct {
	t       *testing.T
	state   string
	teacher *harness.Program
	ssh     string // its address
	wifi    *wifi
}

func openWebClass(t *testing.T, flags ...string) *webClass {
	class := &webClass{t: t, state: t.TempDir(), wifi: newWifi(t)}
	class.start(flags...)
	return class
}

var pageAddress = regexp.MustCompile(`http://(127\.0\.0\.1:\d+)`)

func (c *webClass) start(flags ...string) {
	arguments := []string{"serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--state", c.state}
	c.teacher = start(c.t, []string{"FIXSTEP_CODE=secret"}, append(arguments, flags...)...)
	sees(c.t, c.teacher, "ssh -p ")
	if !pageAddress.MatchString(c.teacher.Screen()) { // a class that goes on may be in a lesson
		c.teacher.Type("k")
	}
	sees(c.t, c.teacher, "Join this class", "http://")
	c.ssh = addressIn(c.teacher.Screen())
	c.wifi.server.Store(pageAddress.FindStringSubmatch(c.teacher.Screen())[1])
	c.teacher.Type(enter)
}

func (c *webClass) page() string { return "http://" + c.wifi.listener.Addr().String() + "/" }

// scan has a student scan the QR code and give their name.
func (c *webClass) scan(device browser.Device, name string) *browser.Tab {
	tab := browser.Open(c.t, device)
	tab.Go(c.page() + "#secret")
	tab.Until(`document.activeElement.id === "name"`)
	tab.Type(name + kb.Enter)
	tab.Sees("Leave the class", " Hz")
	return tab
}

// ask has the teacher turn to the first question of the first lesson.
func (c *webClass) ask() {
	c.teacher.Type("l" + enter + pageDown)
	sees(c.t, c.teacher, " voted")
}

func (c *webClass) votes() string {
	rows, _ := run(c.t, "report", "--by", "answer", "--state", c.state)
	return strings.Join(rows, "\n")
}

// keepPicture saves a screenshot, if FIXSTEP_PICTURES names a folder for them.
func keepPicture(tab *browser.Tab, name string) {
	if folder := os.Getenv("FIXSTEP_PICTURES"); folder != "" {
		browser.Eval[any](tab, `new Promise((done) => setTimeout(() => done(1), 700))`)
		harness.Must(0, os.WriteFile(filepath.Join(folder, name+".png"), tab.Screenshot(), 0o600))
	}
}

// wifi passes connections on to a server. While it is cut nothing closes, and what is sent is simply lost.
// Once mended, it resets an old connection that a browser uses. The server is never told.
type wifi struct {
	listener net.Listener
	server   atomic.Value // its address
	cuts     atomic.Int64 // odd while it is cut
	received atomic.Int64 // bytes from the server

	mutex sync.Mutex
	sent  []byte // to the server
}

func newWifi(t *testing.T) *wifi {
	w := &wifi{listener: harness.Must(net.Listen("tcp", "127.0.0.1:0"))}
	t.Cleanup(func() { _ = w.listener.Close() })
	go func() {
		for {
			near, err := w.listener.Accept()
			if err != nil {
				return
			}
			go w.pass(near)
		}
	}()
	return w
}

func (w *wifi) cutOrMend() { w.cuts.Add(1) }

func (w *wifi) pass(near net.Conn) {
	defer func() { _ = near.Close() }()
	cutsBefore := w.cuts.Load()
	if cutsBefore%2 == 1 {
		return
	}
	far, err := net.Dial("tcp", w.server.Load().(string))
	if err != nil {
		return
	}
	carry := func(to, from net.Conn, note func([]byte)) {
		_, _ = io.Copy(writerFunc(func(p []byte) {
			if cuts := w.cuts.Load(); cuts == cutsBefore {
				note(p)
				_, _ = to.Write(p)
			} else if cuts%2 == 0 && from == near {
				_ = near.Close()
			}
		}), from)
		if w.cuts.Load() == cutsBefore {
			_ = to.Close()
		}
	}
	go carry(near, far, func(p []byte) { w.received.Add(int64(len(p))) })
	carry(far, near, w.noteSent)
}

func (w *wifi) noteSent(p []byte) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.sent = append(w.sent, p...)
}

// requests returns all that browsers have sent. What went over a WebSocket is masked.
func (w *wifi) requests() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return string(w.sent)
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}
