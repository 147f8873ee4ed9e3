package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"fixstep/internal/harness"
)

// With no names resolved, Firefox reaches only the addresses that a test gives it.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// Firefox is a real one, driven through its own protocol, Marionette.
type Firefox struct {
	t       testing.TB
	socket  net.Conn
	replies *bufio.Reader
}

// OpenFirefox starts one with a fresh profile.
func OpenFirefox(t testing.TB) *Firefox {
	profile := t.TempDir()
	harness.OK(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	process := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	harness.OK(t, process.Start())
	t.Cleanup(func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		_ = process.Wait() // it reports the signal
	})

	var port []byte
	if !harness.Eventually(func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	}) {
		t.Fatal("Firefox did not start")
	}
	socket := harness.Must(net.Dial("tcp", "127.0.0.1:"+string(port)))
	t.Cleanup(func() { _ = socket.Close() })
	f := &Firefox{t: t, socket: socket, replies: bufio.NewReader(socket)}
	f.receive() // its greeting
	f.call("NewSession", fields{"timeouts": fields{"implicit": harness.Patience.Milliseconds()}})
	return f
}

type fields = map[string]any

// receive reads a message, which is its length, a colon and JSON.
func (f *Firefox) receive() []byte {
	var length int
	harness.Must(fmt.Fscanf(f.replies, "%d:", &length))
	message := make([]byte, length)
	harness.Must(io.ReadFull(f.replies, message))
	return message
}

func (f *Firefox) call(command string, parameters fields) (value any) {
	f.t.Helper()
	const isCommand, id = 0, 1
	message := harness.Must(json.Marshal([]any{isCommand, id, "WebDriver:" + command, parameters}))
	harness.Must(fmt.Fprintf(f.socket, "%d:%s", len(message), message))
	var failure, result fields
	harness.OK(f.t, json.Unmarshal(f.receive(), &[]any{new(int), new(int), &failure, &result}))
	if failure != nil {
		f.t.Fatalf("%s: %v", command, failure["message"])
	}
	return result["value"]
}

// Go opens an address.
func (f *Firefox) Go(address string) { f.call("Navigate", fields{"url": address}) }

// Until waits for some JavaScript to be true.
func (f *Firefox) Until(condition string) {
	f.t.Helper()
	script := fields{"script": "return Boolean(" + condition + ")", "args": []any{}}
	if !harness.Eventually(func() bool { return f.call("ExecuteScript", script) == true }) {
		f.t.Fatalf("never true: %s", condition)
	}
}

// Sees waits until the page has a text.
func (f *Firefox) Sees(text string) {
	f.t.Helper()
	f.Until("document.body.innerText.includes(" + quote(text) + ")")
}

func (f *Firefox) find(selector string) (id any) {
	const elementKey = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	element, _ := f.call("FindElement", fields{"using": "css selector", "value": selector}).(fields)
	return element[elementKey]
}

// TypeIn types in the element that a CSS selector finds.
func (f *Firefox) TypeIn(selector, text string) {
	f.call("ElementSendKeys", fields{"id": f.find(selector), "text": text})
}

// Click clicks the element that a CSS selector finds.
func (f *Firefox) Click(selector string) { f.call("ElementClick", fields{"id": f.find(selector)}) }
