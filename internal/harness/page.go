package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Page stands in for the class's web page, where a real browser would be too slow or time is virtual.
type Page struct {
	Socket *websocket.Conn

	mutex sync.Mutex
	state PageState
	cells PageCells
	due   time.Duration
}

// PageState is what a page has been sent.
type PageState struct {
	Name, ResumeCode, Token string // from the welcome
	Reason, Detail          string // from the farewell
	Text                    host.Text
	Live                    host.Live
	Dues                    []time.Duration // of the pictures, since the page joined
	IsAskedToLeave          bool

	Frames, Bytes, Pongs int
	Closed               bool
}

// View is how a page shows the screen.
type View struct {
	Columns     int    `json:"columns"`
	Rows        int    `json:"rows"`
	PictureOnly bool   `json:"pictureOnly"`
	Light       bool   `json:"light"`
	Hidden      bool   `json:"hidden"`
	Judder      string `json:"judder"`
}

// The usual views.
var (
	LaptopView = View{Columns: 80, Rows: 24}
	PhoneView  = View{Columns: 60, Rows: 20, PictureOnly: true}
)

// ClientOver returns an HTTP client that uses one connection, whatever address it is given.
func ClientOver(conn net.Conn) *http.Client {
	dial := func(context.Context, string, string) (net.Conn, error) { return conn, nil }
	return &http.Client{Transport: &http.Transport{DialContext: dial}}
}

// OpenPage opens the WebSocket over a connection. The page neither speaks nor reads until it is told to.
func OpenPage(conn net.Conn) *Page {
	options := &websocket.DialOptions{HTTPClient: ClientOver(conn)}
	socket, _, err := websocket.Dial(context.Background(), "ws://localhost/socket", options)
	Must(0, err)
	socket.SetReadLimit(-1)
	return &Page{Socket: socket}
}

// Join sends the first message, and from then on reads.
func (p *Page) Join(name, code string, view View) *Page {
	p.Send(map[string]any{"name": name, "code": code, "view": view})
	go p.Read()
	return p
}

// Send sends a message as JSON. Like Type, it ignores a socket that has closed.
func (p *Page) Send(message any) {
	_ = p.Socket.Write(context.Background(), websocket.MessageText, Must(json.Marshal(message)))
}

// Show asks for another view.
func (p *Page) Show(view View) { p.Send(map[string]any{"view": view}) }

// Choose presses an answer to a question.
func (p *Page) Choose(question keys.Question, choice int) {
	p.Send(map[string]any{"press": map[string]any{"question": question, "choice": choice}})
}

// Type sends a terminal's bytes.
func (p *Page) Type(keys string) {
	_ = p.Socket.Write(context.Background(), websocket.MessageBinary, []byte(keys))
}

// Read takes messages and answers queries, until the socket closes.
func (p *Page) Read() {
	for {
		kind, message, err := p.Socket.Read(context.Background())
		p.mutex.Lock()
		queries := 0
		switch {
		case err != nil:
			p.state.Closed = true
		case kind == websocket.MessageText:
			p.takeReply(message)
		default:
			queries = p.takeFrame(message)
		}
		p.mutex.Unlock()

		if err != nil {
			return
		}
		if queries > 0 {
			p.Type(strings.Repeat("\x1b[0n", queries))
		}
	}
}

func (p *Page) takeReply(message []byte) {
	Must(0, json.Unmarshal(message, &p.state)) // its fields have the same names
	if strings.Contains(string(message), `"pong"`) {
		p.state.Pongs++
	}
	if strings.Contains(string(message), `"quit"`) {
		p.state.IsAskedToLeave = true
	}
}

func (p *Page) takeFrame(frame []byte) (queries int) {
	p.state.Bytes += len(frame)
	if isBareQuery := len(frame) == 1; !isBareQuery {
		p.state.Frames++
	}
	extras := p.cells.Apply(frame)
	if extras.Text != nil {
		p.state.Text = host.Text{}
		Must(0, json.Unmarshal(extras.Text, &p.state.Text))
	}
	if extras.Live != nil {
		p.state.Live = host.Live{}
		Must(0, json.Unmarshal(extras.Live, &p.state.Live))
	}
	if extras.SinceLastDue > 0 {
		p.due += extras.SinceLastDue
		p.state.Dues = append(p.state.Dues, p.due)
	}
	return extras.Queries
}

// State returns what the page has been sent so far.
func (p *Page) State() PageState {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.state
}

// Screen returns the text of the page's cells.
func (p *Page) Screen() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.cells.String()
}

// Await waits until the page's cells or its words have every text.
func (p *Page) Await(texts ...string) error {
	all := func() string { return fmt.Sprintf("%s%+v", p.Screen(), p.State()) }
	for _, text := range texts {
		if !Eventually(func() bool { return strings.Contains(all(), text) }) {
			return fmt.Errorf("the page never showed %q:\n%s", text, all())
		}
	}
	return nil
}
