// Package web is the way into a class by browser, for students only. It serves one page, which
// opens a WebSocket. The page gets changed cells and the screen's words, and sends keys as a terminal would.
// A press says what it was meant for.
package web

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"

	"fixstep/internal/class/access"
	"fixstep/internal/term/host"
)

// Server is an access.Way.
type Server struct {
	listener net.Listener
	site     site
}

// Options says how students reach the page.
type Options struct {
	ListenName  string           // the host that the listener was opened with
	Public      *Public          // or nil
	Certificate *tls.Certificate // nil for plain http
}

// New prepares to serve on a listener. It refuses a certificate that browsers would refuse for its dates or names.
func New(listener net.Listener, options Options) (*Server, error) {
	own := access.AddressOf(listener)
	s := &Server{listener: meteredListener{listener}}
	if options.Certificate == nil {
		s.site = newSite(own, options.ListenName, options.Public)
		return s, nil
	}
	public, err := certifiedAddress(own, options.Public, options.Certificate.Leaf)
	if err != nil {
		return nil, err
	}
	s.site = newSite(own, options.ListenName, public)
	s.site.names = append(s.site.names, options.Certificate.Leaf.DNSNames...)
	s.listener = tls.NewListener(s.listener, &tls.Config{Certificates: []tls.Certificate{*options.Certificate}})
	return s, nil
}

// IsPrivate reports whether what a browser sends is encrypted, or never leaves this machine.
func (s *Server) IsPrivate() bool { return s.site.isPrivate }

// Invite writes the page's address.
func (s *Server) Invite(invitation *host.Invitation) {
	invitation.Page = s.site.page
	invitation.Advice = strings.TrimSpace(invitation.Advice + " " + s.site.advice)
}

// Serve takes connections until ctx ends. Then it tells every page why.
func (s *Server) Serve(ctx context.Context, class access.Class) {
	handler := &handler{serving: ctx, class: class, site: &s.site}
	handler.plain.Limit = class.Handshakes().Limit * connectionsPerBrowser
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    access.GreetingTime, // for a request, and between two
		WriteTimeout:   access.StallTime,
		MaxHeaderBytes: maxHeaderBytes,
		ConnContext:    withConn,
		ConnState:      handler.countPlain,
		ErrorLog:       log.New(io.Discard, "", 0), // its lines could quote what a student typed
	}
	stopWatching := context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve then returns
	defer stopWatching()

	if err := server.Serve(s.listener); ctx.Err() == nil {
		class.Log().Printf("browsers can no longer join: %v", err)
		<-ctx.Done()
	}
	handler.sockets.closeAndWait()
}

// handler answers the requests of one call of Serve.
type handler struct {
	serving context.Context
	class   access.Class
	site    *site

	// plain is the connections that are no WebSocket. A browser opens several
	// to load the page, so they must not push others out of the class's own list.
	plain   access.Handshakes
	sockets socketGroup

	logOfOrigin sync.Once
}

func (h *handler) countPlain(conn net.Conn, state http.ConnState) {
	conn = unencrypted(conn) // closing a TLS connection would wait for its client
	switch state {
	case http.StateNew:
		h.plain.Add(conn)
	case http.StateHijacked, http.StateClosed:
		h.plain.Remove(conn)
	}
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !h.site.hasHost(r.Host) {
		http.Error(w, "fixstep does not know itself by this name. The teacher can give it with --web-host.",
			http.StatusMisdirectedRequest)
		return
	}
	h.site.setPolicies(w.Header(), r.Host)
	switch {
	case r.Method == http.MethodPost && r.URL.Path == "/leave":
		h.revokeToken(w, r)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "fixstep takes only GET", http.StatusMethodNotAllowed)
	case r.URL.Path == "/socket":
		h.serveSocket(w, r)
	case r.URL.Path == "/class":
		h.describeClass(w)
	default:
		servePageFile(w, r)
	}
}

// revokeToken is no message of the WebSocket, since a page must be able to leave while that is closed.
// It answers the same whatever it is given, and so is no help to a guesser.
func (h *handler) revokeToken(w http.ResponseWriter, r *http.Request) {
	token, _ := io.ReadAll(io.LimitReader(r.Body, maxMessageBytes)) // one that is cut short opens nothing
	h.class.Revoke(string(token))
	w.WriteHeader(http.StatusNoContent)
}

// classFacts is what a page needs to know before it joins.
type classFacts struct {
	ID        string `json:"id"`
	HasRoster bool   `json:"hasRoster"`
	Edition   string `json:"edition"` // of the page, which loads itself again after an upgrade
}

func (h *handler) describeClass(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	facts := classFacts{ID: h.class.ID(), HasRoster: h.class.HasRoster(), Edition: pageEdition()}
	_ = json.NewEncoder(w).Encode(facts) // the browser may have gone
}

// socketGroup waits for the WebSockets, which http.Server does not.
type socketGroup struct {
	mutex   sync.Mutex
	closed  bool
	running sync.WaitGroup
}

// run does nothing once the group is closed.
func (g *socketGroup) run(work func()) {
	if g.add() {
		defer g.running.Done()
		work()
	}
}

func (g *socketGroup) add() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !g.closed {
		g.running.Add(1)
	}
	return !g.closed
}

func (g *socketGroup) closeAndWait() {
	g.mutex.Lock()
	g.closed = true
	g.mutex.Unlock()
	g.running.Wait()
}
