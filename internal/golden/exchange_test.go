package golden

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

const (
	scriptFile      = "testdata/exchange.txt"
	repliesFile     = "testdata/recorded/replies.jsonl"
	replyFieldsFile = "testdata/recorded/reply-fields.txt"
)

// replyWording is what may be reworded in a reply, and the picture that goes with the words.
var replyWording = []string{
	".look", ".reminder", ".reasoning", ".conclusion", ".warning", ".marks", ".idea", ".spotting",
	".detail", ".problem", ".remarks",
}

// replyTimes is what depends on the clock.
var replyTimes = []string{
	".elapsed", ".clock.lease", ".clock.running", ".points", ".games.items.played", ".scores.rows.finished",
	".bestPoints", ".bestTime", ".averageTime", ".totalTime",
	".review.stretches.start", ".review.stretches.took", ".review.slips.at",
	".file.name", ".file.text",
}

// step is a line of the script.
type step struct {
	command string
	// random names the parts of the reply that differ from run to run.
	random []string
}

func readScript(t *testing.T) (script []step) {
	t.Helper()
	for line := range strings.Lines(string(readFile(t, scriptFile))) {
		if strings.HasPrefix(line, "{") {
			command, random, _ := strings.Cut(strings.TrimSpace(line), " ~ ")
			script = append(script, step{command, strings.Fields(random)})
		}
	}
	return script
}

// page stands in for the game's page.
type page struct {
	url  string
	sent int
	// latest has the last value that a reply gave each of its fields.
	latest map[string]any
	// games has the ids of the games, which are random, in the order in which they came.
	games []string
}

func openPage(t *testing.T, p program) *page {
	t.Helper()
	server := p.command(t, "play", "--no-browser", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	output, err := server.StdoutPipe()
	expect.NoError(t, err)
	expect.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // If Exit did not stop it, the end of the test has.
	url, err := bufio.NewReader(output).ReadString('\n')
	expect.NoError(t, err)
	return &page{url: strings.TrimSpace(url), latest: map[string]any{}}
}

// lookUp returns a value such as "hint.key", or nil.
func (p *page) lookUp(path string) any {
	var value any = p.latest
	for name := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	return value
}

var reference = regexp.MustCompile(`\$[a-zA-Z.]+`)

// send returns the HTTP status, the content type and the reply, with "game 1" and so on for ids.
func (p *page) send(t *testing.T, command string) map[string]any {
	t.Helper()
	p.sent++
	request := fmt.Sprintf(`{"id":"r%d","game":$state.game.id,"revision":$state.game.revision,"command":%s}`, p.sent, command)
	request = reference.ReplaceAllStringFunc(request, func(path string) string { return toJSON(t, p.lookUp(path[1:])) })
	response, err := http.Post(p.url+"api", "application/json", strings.NewReader(request))
	expect.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	expect.NoError(t, err)

	reply := string(body)
	maps.Copy(p.latest, parseJSON(t, reply).(map[string]any))
	if id := p.lookUp("state.game.id").(string); !slices.Contains(p.games, id) {
		p.games = append(p.games, id)
	}
	for i, id := range p.games {
		reply = strings.ReplaceAll(reply, `:"`+id+`"`, fmt.Sprintf(`:"game %d"`, i+1))
	}
	answer := parseJSON(t, reply).(map[string]any)
	answer["http"] = fmt.Sprint(response.StatusCode, " ", response.Header.Get("Content-Type"))
	return answer
}

func play(t *testing.T, p program, script []step) (replies []map[string]any) {
	t.Helper()
	page := openPage(t, p)
	for _, s := range script {
		replies = append(replies, page.send(t, s.command))
	}
	return replies
}

func (s step) pinned(t *testing.T, reply map[string]any, known fields) string {
	t.Helper()
	return toJSON(t, promise{known, slices.Concat(replyWording, replyTimes, s.random)}.part(reply, ""))
}

func TestTheServerRepliesAsTheReleaseDid(t *testing.T) {
	script := readScript(t)
	if *record {
		recordExchange(t, script)
	}
	known := readFields(t, replyFieldsFile)
	recorded := strings.Split(strings.TrimSpace(string(readFile(t, repliesFile))), "\n")
	if len(recorded) != len(script) {
		t.Fatalf("the script has %d commands, and %d replies are recorded", len(script), len(recorded))
	}
	for i, reply := range play(t, today(t), script) {
		if got := script[i].pinned(t, reply, known); got != recorded[i] {
			t.Fatalf("reply %d, to %s, differs %s", i+1, script[i].command, contrast(got, recorded[i]))
		}
	}
}

func recordExchange(t *testing.T, script []step) {
	t.Helper()
	replies := play(t, released(t), script)
	known := fields{}
	for _, reply := range replies {
		known.learn(reply, "")
	}
	var lines strings.Builder
	for i, reply := range replies {
		fmt.Fprintln(&lines, script[i].pinned(t, reply, known))
	}
	expect.NoError(t, os.WriteFile(replyFieldsFile, []byte(known.String()), 0o644))
	expect.NoError(t, os.WriteFile(repliesFile, []byte(lines.String()), 0o644))
}

func TestTheReleasesFilesAreStillServed(t *testing.T) {
	page := openPage(t, today(t))
	for _, name := range []string{"", "app.css", "app.js", "font-licence.txt", "font.woff2", "icon.svg"} {
		response, err := http.Get(page.url + name)
		expect.NoError(t, err)
		expect.NoError(t, response.Body.Close())
		expect.Equal(t, "the status of /"+name, response.StatusCode, http.StatusOK)
	}
}
