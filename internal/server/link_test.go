package server

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestALinkGivesTheSameAddressAfterARestart(t *testing.T) {
	dir, first := t.TempDir(), listen(t, ":0")
	expect.NoError(t, errors.Join(first.Link().Write(dir), first.Close()))
	kept, err := ReadLink(dir)
	expect.NoError(t, err)
	restarted := listenWith(t, ":0", kept)
	expect.Equal(t, "addresses", restarted.URLs(), first.URLs())

	beside := listenWith(t, ":0", kept)
	expect.Equal(t, "the link of a second program", beside.Link(), Link{kept.Token, []int{first.address().Port, beside.address().Port}})
	expect.Equal(t, "whether loopback is shared", listenWith(t, "127.0.0.1:0", kept).Shared(), false)
}

func TestOnlyItsOwnerCanReadALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	dir := t.TempDir()
	path := filepath.Join(dir, LinkFile)
	expect.NoError(t, os.WriteFile(path, nil, 0o644))
	expect.NoError(t, Link{}.Renewed().Write(dir))
	info, err := os.Stat(path)
	expect.NoError(t, err)
	expect.Equal(t, "permissions", info.Mode().Perm(), os.FileMode(0o600))
}

func TestADamagedLinkIsNeverUsed(t *testing.T) {
	dir := t.TempDir()
	for _, text := range []string{"", `{"token":"ABCDEF`, `{}`, `{"token":"ABC"}`, `{"token":"ABCDEFGHIJKLM&NOPQRSTUVWXYZ"}`} {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, LinkFile), []byte(text), 0o600))
		if link, err := ReadLink(dir); !errors.Is(err, ErrDamagedLink) || link.Token != "" {
			t.Errorf("%s gave %v, %v", text, link, err)
		}
	}
}

func TestAStoredTokenHoldsAtAnyLengthFrom128Bits(t *testing.T) {
	dir := t.TempDir()
	for _, token := range []string{"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"} {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, LinkFile), []byte(`{"token":"`+token+`"}`), 0o600))
		link, err := ReadLink(dir)
		expect.NoError(t, err)
		expect.Equal(t, "token", link.Token, token)
	}
}

func TestTheCookieOutlastsTheBrowserAndEachVisitRenewsIt(t *testing.T) {
	g := guard{port: 9981, token: "TOKEN"}
	for _, request := range []*http.Request{get("/?token=TOKEN"), get("/", "Cookie: ninefold-9981=TOKEN")} {
		w := httptest.NewRecorder()
		g.protect(http.NotFoundHandler()).ServeHTTP(w, request)
		cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
		expect.NoError(t, err)
		expect.Equal(t, "days that the cookie lasts", cookie.MaxAge/(24*60*60), 400)
	}
}
