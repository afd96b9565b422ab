// Package server serves the page and an [app.App] over HTTP.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/scanning"
)

// DefaultAddress is tried first when none is asked for. A fixed port lets a page
// that was left open find the program again after a restart.
const DefaultAddress = "127.0.0.1:9981"

// Server is an address being listened on.
type Server struct {
	listener net.Listener
	host     string // as asked for, which may be a name or empty
	link     Link
	network  func() network
	player   string        // see [Server.StartAs]
	starting scanning.Scan // see [Server.StartOn]
}

// Listen listens on address, as "host:port". If that is empty it takes
// [DefaultAddress], or a free loopback port if that is in use. Beyond loopback it
// keeps to the link's token, and for port 0 to one of the link's ports if that is free.
func Listen(address string, link Link) (*Server, error) {
	host, port, err := net.SplitHostPort(cmp.Or(address, DefaultAddress))
	if err != nil {
		return nil, fmt.Errorf("%w: write it as HOST:PORT, such as %s", err, DefaultAddress)
	}
	listener, err := net.Listen("tcp", cmp.Or(address, DefaultAddress))
	if err != nil && address == "" {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, host: host, link: link, network: thisNetwork}
	if s.Shared() {
		if port == "0" {
			s.moveToOneOf(link.Ports)
		}
		s.link = link.givenOut(s.address().Port)
	}
	return s, nil
}

// moveToOneOf listens on the first of some ports that is free, in place of the one that it has.
func (s *Server) moveToOneOf(ports []int) {
	for _, port := range ports {
		if port == s.address().Port {
			return
		}
		if listener, err := net.Listen("tcp", net.JoinHostPort(s.host, strconv.Itoa(port))); err == nil {
			_ = s.listener.Close() // nobody has been told of it
			s.listener = listener
			return
		}
	}
}

// Link returns what to pass to [Listen] after a restart.
func (s *Server) Link() Link { return s.link }

// StartAs has [Server.URLs] open the page as the player of an id, unless that is empty.
func (s *Server) StartAs(playerID string) { s.player = playerID }

func (s *Server) address() *net.TCPAddr { return s.listener.Addr().(*net.TCPAddr) }

// Close stops listening, for a server that is not going to serve.
func (s *Server) Close() error { return s.listener.Close() }

// Shared reports whether other machines can connect, given the token in [Server.URLs].
func (s *Server) Shared() bool { return !s.address().IP.IsLoopback() }

// URLs returns the addresses that open the game. There is one, unless the server
// listens on every adapter; then the likeliest to work comes first.
func (s *Server) URLs() []string {
	listening := s.address().AddrPort()
	hosts := []netip.Addr{listening.Addr().Unmap().WithZone("")}
	if hosts[0].IsUnspecified() {
		hosts = s.network().addresses()
	}
	var urls []string
	for _, host := range hosts {
		url := "http://" + netip.AddrPortFrom(host, listening.Port()).String() + "/"
		if s.Shared() {
			url += "?token=" + s.link.Token
		}
		urls = append(urls, url+s.fragment())
	}
	return urls
}

// fragment tells the page what to start on.
func (s *Server) fragment() string {
	var parts []string
	if s.player != "" {
		parts = append(parts, "player="+s.player)
	}
	if s.starting.Grids != nil {
		parts = append(parts, "scan")
	}
	if len(parts) == 0 {
		return ""
	}
	return "#" + strings.Join(parts, "&")
}

// Serve answers requests until ctx ends, and then lets those under way finish.
func (s *Server) Serve(ctx context.Context, a *app.App, page fs.FS) error {
	guard := guard{host: s.host, port: s.address().Port}
	if s.Shared() {
		guard.token = s.link.Token
	}
	server := &http.Server{
		Handler:           guard.protect(routes(a, page, s.starting)),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A browser keeps spare connections open, for which Shutdown would wait.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
