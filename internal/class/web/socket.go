package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
)

// The library closes a socket at once if the context of a read or a write ends, which would leave no time
// to say why. So those get context.Background(), and are ended by dropping the connection.

// socket is one page's WebSocket.
type socket struct {
	class  access.Class
	conn   *access.Conn
	ws     *websocket.Conn
	window *window
	input  chan []byte
	events chan []keys.Event
}

func (h *handler) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !h.site.isOwnOrigin(r) {
		h.logOfOrigin.Do(func() {
			origin := words.Quote(r.Header.Get("Origin"))
			h.class.Log().Printf("a page from %s was refused; if that is your proxy, give it as --web-host", origin)
		})
		http.Error(w, "fixstep takes a WebSocket only from its own page", http.StatusForbidden)
		return
	}
	// Origin has just been checked. Compression would save a sixth of the bytes, for a quarter more CPU.
	options := &websocket.AcceptOptions{InsecureSkipVerify: true, CompressionMode: websocket.CompressionDisabled}
	ws, err := websocket.Accept(w, r, options)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = ws.CloseNow() }()
	ws.SetReadLimit(maxMessageBytes)

	metered := connOf(r)
	s := &socket{class: h.class, conn: metered.Conn, ws: ws, window: newWindow()}
	s.input = make(chan []byte)
	s.events = make(chan []keys.Event)
	h.sockets.run(func() {
		h.class.Handshakes().Add(s.conn)
		s.conn.Serve(h.serving, h.class, func(ctx context.Context) {
			metered.limit.Store(access.NewInputLimit(s.conn))
			s.serve(ctx)
		})
	})
}

func (s *socket) serve(ctx context.Context) {
	err := s.admit(ctx)
	s.conn.End(nil) // from now on the connection has only a moment left
	if !errors.Is(err, term.ErrGone) {
		s.reply(farewellFor(err))
		_ = s.ws.Close(websocket.StatusNormalClosure, "") // it waits until the page has read that
	}
}

// admit lets a student in, and returns why their visit ended.
func (s *socket) admit(ctx context.Context) error {
	greeting, err := s.readHello()
	if err != nil {
		return err
	}
	login, isRight := s.class.CheckCode(ctx, s.conn, greeting.Code)
	if !isRight {
		return errWrongCode
	}
	s.class.Handshakes().Remove(s.conn)
	release, err := s.class.TakePlace(login)
	if err != nil {
		return err
	}
	defer release()

	s.window.set(greeting.View)
	go access.Survive(s.class.Log(), "a connection", func() { s.readMessages(ctx) })
	stopWatching := s.conn.WatchForSilence(ctx, func() error { return s.ws.Ping(context.Background()) })
	defer stopWatching()
	_, err = s.class.Attend(ctx, s.student(login, greeting.Name))
	return err
}

func (s *socket) readHello() (greeting hello, err error) {
	tooLate := time.AfterFunc(access.GreetingTime, s.conn.Drop)
	defer tooLate.Stop()
	_, message, err := s.ws.Read(context.Background())
	if err != nil {
		return hello{}, term.ErrGone
	}
	if json.Unmarshal(message, &greeting) != nil {
		return hello{}, errBadMessage
	}
	return greeting, nil
}

func (s *socket) student(login access.Login, name string) access.Student {
	screen := &display{window: s.window, askToLeave: func() { s.reply(reply{Kind: quitReply}) }}
	seated := func(seat access.Seat) {
		screen.seat = seat
		s.reply(reply{Kind: welcomeReply, Name: seat.Name(), ResumeCode: seat.ResumeCode(), Token: seat.Token()})
	}
	show := func(app term.App) (term.App, term.Served, func(), error) {
		screen.App = app
		screen.now = time.Now()
		screen.lastDue = screen.now
		terminal := term.Terminal{
			Input:   s.input,
			Output:  s.writer(websocket.MessageBinary),
			Encoder: screen,
			Mode:    cells.TrueColor,
			Size:    screen.size,
		}
		served := term.Served{Terminal: terminal, Query: string([]byte{opQuery})}
		served.Events = s.events
		served.Judder = screen.judder
		return screen, served, func() {}, nil
	}
	viewer := access.Viewer{Conn: s.conn, Wake: s.window.changed, Display: show}
	return access.Student{Viewer: viewer, Login: login, Name: name, WantsToken: true, Seated: seated}
}

// readMessages reads until the page has gone. Once ctx has ended, it throws keys away.
func (s *socket) readMessages(ctx context.Context) {
	defer s.conn.End(term.ErrGone)
	for {
		kind, message, err := s.ws.Read(context.Background())
		if err != nil {
			return
		}
		if kind == websocket.MessageText {
			s.takeRequest(ctx, message)
			continue
		}
		select {
		case s.input <- message:
		case <-ctx.Done():
		}
	}
}

func (s *socket) takeRequest(ctx context.Context, message []byte) {
	var asked request
	if json.Unmarshal(message, &asked) != nil {
		s.conn.End(errBadMessage)
		return
	}
	if asked.View != nil {
		s.window.set(*asked.View)
	}
	if asked.Press != nil {
		select {
		case s.events <- asked.Press.events():
		case <-ctx.Done():
		}
	}
	if asked.Ping {
		s.reply(reply{Kind: pongReply})
	}
}

// reply ignores a failure: the connection is then over, which its reader finds out.
func (s *socket) reply(message reply) {
	_ = json.NewEncoder(s.writer(websocket.MessageText)).Encode(message)
}

// writer sends each write as a message, and drops a page that has stopped reading.
func (s *socket) writer(kind websocket.MessageType) io.Writer {
	return access.NewStallWriter(messageWriter{ws: s.ws, kind: kind}, s.conn)
}

type messageWriter struct {
	ws   *websocket.Conn
	kind websocket.MessageType
}

func (w messageWriter) Write(p []byte) (int, error) {
	if err := w.ws.Write(context.Background(), w.kind, p); err != nil {
		return 0, err
	}
	return len(p), nil
}
