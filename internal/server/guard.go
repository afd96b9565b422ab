package server

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/message"
)

// contentPolicy lets the page use its own files and nothing else, inline code included.
// A scanned picture comes to it as data.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites, and other machines without the token, away from the games.
type guard struct {
	host  string
	port  int
	token string
}

func (g guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case !g.knowsHost(r.Host):
			forbid(w, r, "Ninefold does not answer to this host name.")
		case !sameOrigin(r):
			forbid(w, r, "Ninefold does not answer other sites.")
		case g.token != "" && r.Method == http.MethodGet && g.isToken(r.URL.Query().Get("token")):
			g.admit(w, r)
		case !g.admitted(r):
			forbid(w, r, "Open the address that Ninefold printed, with its token, or scan its QR code.")
		default:
			if g.token != "" && r.URL.Path == "/" {
				g.setCookie(w)
			}
			next.ServeHTTP(w, r)
		}
	})
}

func forbid(w http.ResponseWriter, r *http.Request, reason string) {
	if r.URL.Path == apiPath || strings.HasPrefix(r.URL.Path, apiPath+"/") {
		writeError(w, http.StatusForbidden, &message.Message{Code: message.CodeForbidden, Detail: reason})
	} else {
		http.Error(w, reason, http.StatusForbidden)
	}
}

// knowsHost refuses any name that the player did not choose: another site could
// point its own name at this machine, and so become the same origin.
func (g guard) knowsHost(hostPort string) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || g.token != ""
	}
	return host != "" && (strings.EqualFold(host, "localhost") || strings.EqualFold(host, g.host))
}

// sameOrigin reports whether a request may be from our own page, or from no page.
//
// The library lets any GET pass, and cannot know our scheme. But no other site has
// cause to read our files, so whatever names its Origin is judged as a POST. A
// browser leaves that header out when it follows a link, which stays possible.
func sameOrigin(r *http.Request) bool {
	if origin := strings.ToLower(r.Header.Get("Origin")); origin != "" {
		if !strings.HasPrefix(origin, "http://") {
			return false
		}
		r = r.Clone(r.Context())
		r.Method, r.Host = http.MethodPost, strings.ToLower(r.Host)
		r.Header.Set("Origin", origin)
	}
	return http.NewCrossOriginProtection().Check(r) == nil
}

func (g guard) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(g.token)) == 1
}

// cookieName has the port in it, since all ports of a host share their cookies.
func (g guard) cookieName() string { return "ninefold-" + strconv.Itoa(g.port) }

// admit moves the token from the address bar to a cookie.
func (g guard) admit(w http.ResponseWriter, r *http.Request) {
	g.setCookie(w)
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

// cookieSeconds is the 400 days that browsers allow. They begin again whenever the page is
// loaded, since a bookmark of it has no token.
const cookieSeconds = 400 * 24 * 60 * 60

func (g guard) setCookie(w http.ResponseWriter) {
	http.SetCookie(w, &http.Cookie{
		Name: g.cookieName(), Value: g.token, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

func (g guard) admitted(r *http.Request) bool {
	if g.token == "" {
		return true
	}
	if cookie, err := r.Cookie(g.cookieName()); err == nil && g.isToken(cookie.Value) {
		return true
	}
	bearer, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && g.isToken(bearer)
}
