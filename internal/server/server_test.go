package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scanning"
	"github.com/ninefold/ninefold/web"
)

const askState = `{"id":"a","command":{"type":"state"}}`

var page = fstest.MapFS{"index.html": {Data: []byte("<!doctype html>")}, "js/app.js": {Data: []byte("start()")}}

func newApp() *app.App { return app.New(app.Options{Store: saved.NewMemoryStore()}) }

func post(body string, headers ...string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:9981/api", strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	return with(r, headers...)
}

// upload sends a file to be opened.
func upload(file string, headers ...string) *http.Request {
	query := url.Values{"request": {`{"id":"a","command":{"type":"open","name":"sent.txt"}}`}}
	r := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:9981/api/file?"+query.Encode(), strings.NewReader(file))
	r.Header.Set("Content-Type", "application/octet-stream")
	return with(r, headers...)
}

// ofUnknownLength makes a request one that is sent in chunks.
func ofUnknownLength(r *http.Request) *http.Request {
	r.ContentLength = -1
	return r
}

func get(path string, headers ...string) *http.Request {
	return with(httptest.NewRequest(http.MethodGet, "http://127.0.0.1:9981"+path, nil), headers...)
}

func with(r *http.Request, headers ...string) *http.Request {
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
		if name == "Host" {
			r.Host = value
		}
	}
	return r
}

type exchange struct {
	name    string
	request *http.Request
	status  int
	body    string
}

// check hands each request straight to the handler, with no network between.
func check(t *testing.T, g guard, exchanges []exchange) {
	handler := g.protect(routes(newApp(), page, scanning.Scan{}))
	for _, e := range exchanges {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, e.request)
		if w.Code != e.status || !strings.Contains(w.Body.String(), e.body) {
			t.Errorf("%s: %d %.100q, want %d and %q", e.name, w.Code, w.Body, e.status, e.body)
		}
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || w.Header().Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: the headers are %v", e.name, w.Header())
		}
	}
}

func TestRoutes(t *testing.T) {
	check(t, guard{port: 9981}, []exchange{
		{"the page", get("/"), 200, "<!doctype html>"},
		{"a file", get("/js/app.js"), 200, "start()"},
		{"a folder", get("/js"), 404, "not found"},
		{"a catalogue", get("/words/en.json"), 200, `"page": {`},
		{"a language that we lack", get("/words/xx.json"), 404, "not found"},
		{"the API by GET", get("/api"), 404, "not found"},
		{"a command", post(askState), 200, `"state":`},
		{"a command that is refused", post(`{"id":"a","command":{"type":"undo"}}`), 200, `"stale"`},
		{"broken JSON", post("{"), 400, `"bad-request"`},
		{"a form", post(askState, "Content-Type: text/plain"), 415, `"bad-request","detail":"the content type must be application/json"`},
		{"a large command", post(askState + strings.Repeat(" ", 1<<20)), 413, `"too-large"`},
		{"a large command in chunks", ofUnknownLength(post(askState + strings.Repeat(" ", 1<<20))), 413, `"too-large","count":1}`},
		{"a file as the body", upload("1..4.4..2..3..2."), 200, `"title":"sent.txt"`},
		{"an empty file", upload(""), 200, "no puzzle found"},
		{"a file from a form", upload("x", "Content-Type: text/plain"), 415, "must be application/octet-stream"},
		{"too long a list", upload(strings.Repeat("#", 8<<20+1)), 413, `"too-large","count":8}`},
		{"a large file", post(`{"id":"a","command":{"type":"open","text":"x"}}` + strings.Repeat(" ", 1<<20)), 200, `"bad-file"`},
		{"a large command that only mentions a file", post(`{"id":"open","command":{"type":"state"}}` + strings.Repeat(" ", 1<<20)), 413, `"too-large"`},
	})
}

func TestEveryFileOfThePageHasItsTypeWhateverTheSystemSays(t *testing.T) {
	names, err := fs.Glob(web.FS, "*")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		// This is what package mime does with the registry's entries.
		if err := mime.AddExtensionType(path.Ext(name), "application/x-wrong"); err != nil {
			t.Fatal(err)
		}
		w := httptest.NewRecorder()
		serveFile(web.FS, w, get("/"+strings.TrimSuffix(name, "index.html")))
		if got, want := w.Header().Get("Content-Type"), contentTypes[path.Ext(name)]; w.Code != http.StatusOK || got != want || want == "" {
			t.Errorf("%s is served with status %d as %q, want %q", name, w.Code, got, want)
		}
	}
}

func TestOnlyThisMachinesNamesAndThisPageAreAnswered(t *testing.T) {
	check(t, guard{port: 9981}, []exchange{
		{"localhost", get("/", "Host: LocalHost:9981"), 200, ""},
		{"IPv6", get("/", "Host: [::1]:9981"), 200, ""},
		{"another name", get("/", "Host: other.test:9981"), 403, "host name"},
		{"a name that begins alike", post(askState, "Host: localhost.other.test:9981"), 403, `"forbidden","detail":"Ninefold does not answer to this host name`},
		{"no name", get("/", "Host: :9981"), 403, "host name"},
		{"another address", get("/", "Host: 192.0.2.1:9981"), 403, "host name"},
		{"the page's origin", post(askState, "Origin: http://127.0.0.1:9981"), 200, ""},
		{"another site", post(askState, "Origin: http://other.test"), 403, `"forbidden","detail":"Ninefold does not answer other sites`},
		{"another port", post(askState, "Origin: http://127.0.0.1:9982"), 403, "other sites"},
		{"a hidden origin", post(askState, "Origin: null"), 403, "other sites"},
		{"another scheme", post(askState, "Origin: https://127.0.0.1:9981"), 403, "other sites"},
		{"the page's origin in capitals", post(askState, "Host: LocalHost:9981", "Origin: HTTP://LOCALHOST:9981"), 200, `"state":`},
		{"another site, as the browser says", post(askState, "Sec-Fetch-Site: cross-site"), 403, "other sites"},
		{"another site's script reading a file", get("/js/app.js", "Origin: http://other.test"), 403, "other sites"},
		{"a link on another site", get("/", "Sec-Fetch-Site: cross-site"), 200, "<!doctype html>"},
		{"a file from another site", upload("x", "Origin: http://other.test"), 403, `"detail":"Ninefold does not answer other sites`},
	})
}

func TestASharedServerNeedsItsToken(t *testing.T) {
	g := guard{host: "study.test", port: 9981, token: "TOKEN"}
	w := httptest.NewRecorder()
	g.protect(nil).ServeHTTP(w, get("/?token=TOKEN"))
	cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || w.Header().Get("Location") != "/" {
		t.Fatalf("the token's address answers %d %v (%v)", w.Code, w.Header(), err)
	}
	admitted := "Cookie: " + cookie.Name + "=" + cookie.Value
	check(t, g, []exchange{
		{"the page without it", get("/"), 403, "token"},
		{"a command without it", post(askState), 403, `"forbidden","detail":"Open the address that Ninefold printed, with its token`},
		{"a file without it", upload("x"), 403, "token"},
		{"a wrong one", get("/?token=TOKE"), 403, "token"},
		{"a wrong cookie", get("/", "Cookie: "+cookie.Name+"="), 403, "token"},
		{"the cookie", post(askState, admitted, "Host: 192.0.2.1:9981"), 200, ""},
		{"a header", post(askState, "Authorization: Bearer TOKEN"), 200, ""},
		{"the name listened on", get("/", admitted, "Host: study.test:9981"), 200, ""},
		{"another name", get("/", admitted, "Host: other.test:9981"), 403, "host name"},
		{"another site", post(askState, admitted, "Origin: http://other.test"), 403, "other sites"},
	})
}

func listen(t *testing.T, address string) *Server {
	t.Helper()
	return listenWith(t, address, Link{})
}

func listenWith(t *testing.T, address string, link Link) *Server {
	t.Helper()
	s, err := Listen(address, link)
	if err != nil {
		t.Fatal(err)
	}
	s.network = func() network { return network{adapters: []adapter{docker, wifi}, defaultAdapter: wifi.index} }
	t.Cleanup(func() { s.Close() })
	return s
}

func TestOnlyAnAddressBeyondLoopbackGetsAToken(t *testing.T) {
	if urls := listen(t, "localhost:0").URLs(); len(urls) != 1 || strings.Contains(urls[0], "token") {
		t.Errorf("on loopback the addresses are %s", urls)
	}
	first, second := listen(t, ":0"), listen(t, "0.0.0.0:0")
	if len(first.link.Token) < 26 || first.link.Token == second.link.Token {
		t.Errorf("the tokens are %q and %q, want a long one of its own for each", first.link.Token, second.link.Token)
	}
	for _, s := range []*Server{first, second} {
		end := fmt.Sprintf(":%d/?token=%s", s.address().Port, s.link.Token)
		if want := []string{"http://192.168.1.20" + end, "http://172.17.0.1" + end}; !slices.Equal(s.URLs(), want) {
			t.Errorf("the addresses are %s, want %s", s.URLs(), want)
		}
	}
}

func TestAPortInUseIsAnErrorOnlyIfItWasAskedFor(t *testing.T) {
	first, second := listen(t, ""), listen(t, "")
	if first.address().Port == second.address().Port || !second.address().IP.IsLoopback() {
		t.Errorf("the default addresses are %s and %s", first.URLs(), second.URLs())
	}
	_, err := Listen(first.address().String(), Link{})
	if failure, ok := errors.AsType[*os.SyscallError](err); !ok || failure.Syscall != "bind" {
		t.Errorf("listening twice on one port gave %v", err)
	}
}

func TestServingEndsWithItsContextThoughAConnectionIsOpen(t *testing.T) {
	s := listen(t, "127.0.0.1:0")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error)
	go func() { ended <- s.Serve(ctx, newApp(), page) }()
	spare, err := net.Dial("tcp", s.address().String())
	if err != nil {
		t.Fatal(err)
	}
	defer spare.Close()
	response, err := http.Post(s.URLs()[0]+"api", "application/json", strings.NewReader(askState))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); !strings.Contains(string(body), `"state":`) {
		t.Errorf("the reply is %s", body)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
