// Package server serves the page and an [app.App] over HTTP.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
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
	token    string // empty on loopback
	network  func() network
	starting scanning.Scan // see [Server.StartOn]
}

// Listen listens on address, as "host:port". If that is empty it takes
// [DefaultAddress], or a free loopback port if that is in use.
func Listen(address string) (*Server, error) {
	host, _, err := net.SplitHostPort(cmp.Or(address, DefaultAddress))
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
	s := &Server{listener: listener, host: host, network: thisNetwork}
	if !s.address().IP.IsLoopback() {
		s.token = rand.Text()
	}
	return s, nil
}

func (s *Server) address() *net.TCPAddr { return s.listener.Addr().(*net.TCPAddr) }

// Close stops listening, for a server that is not going to serve.
func (s *Server) Close() error { return s.listener.Close() }

// Shared reports whether other machines can connect, given the token in [Server.URLs].
func (s *Server) Shared() bool { return s.token != "" }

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
			url += "?token=" + s.token
		}
		if s.starting.Grids != nil {
			url += "#scan"
		}
		urls = append(urls, url)
	}
	return urls
}

// Serve answers requests until ctx ends, and then lets those under way finish.
func (s *Server) Serve(ctx context.Context, a *app.App, page fs.FS) error {
	guard := guard{host: s.host, port: s.address().Port, token: s.token}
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
