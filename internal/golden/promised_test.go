package golden

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// fields is the set of JSON fields that the release wrote, by their paths, such
// as ".steps.technique". An array adds nothing to a path.
type fields map[string]bool

func (f fields) learn(value any, path string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			f.learn(item, path)
		}
	case map[string]any:
		for name, member := range value {
			f[path+"."+name] = true
			f.learn(member, path+"."+name)
		}
	}
}

func (f fields) String() string { return strings.Join(slices.Sorted(maps.Keys(f)), "\n") + "\n" }

func readFields(t *testing.T, path string) fields {
	t.Helper()
	known := fields{}
	for _, name := range strings.Fields(string(readFile(t, path))) {
		known[name] = true
	}
	return known
}

// promise says what is pinned in a JSON value.
type promise struct {
	known fields
	// loose has the ends of the paths whose values may change, but not their type.
	loose []string
}

// part returns value without the fields that the release lacked, and with the
// name of its type in place of each loose value.
func (p promise) part(value any, path string) any {
	if slices.ContainsFunc(p.loose, func(end string) bool { return strings.HasSuffix(path, end) }) {
		return typeOf(value)
	}
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = p.part(item, path)
		}
		return items
	case map[string]any:
		members := map[string]any{}
		for name, member := range value {
			if memberPath := path + "." + name; p.known[memberPath] {
				members[name] = p.part(member, memberPath)
			}
		}
		return members
	}
	return value
}

func typeOf(value any) string {
	switch value := value.(type) {
	case []any:
		if len(value) == 0 {
			return "(empty list)"
		}
		return "(list) " + typeOf(value[0])
	case map[string]any:
		return "(object)"
	case string:
		return "(text)"
	case float64:
		return "(number)"
	case bool:
		return "(boolean)"
	}
	return "(null)"
}

func parseJSON(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

func toJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	expect.NoError(t, err)
	return string(text)
}

func TestOnlyNewFieldsAndLooseValuesMayDiffer(t *testing.T) {
	const recorded = `{"steps":[{"digit":1,"words":"a"},{"digit":2,"wrong":true,"words":"b"}]}`
	p := promise{known: fields{}, loose: []string{".words"}}
	p.known.learn(parseJSON(t, recorded), "")
	want := toJSON(t, p.part(parseJSON(t, recorded), ""))

	for change, allowed := range map[[2]string]bool{
		{`"a"`, `"reworded"`}:                    true,
		{`"digit":1`, `"digit":1,"new":1`}:       true,
		{`"digit":1`, `"digit":3`}:               false,
		{`"digit":1,`, ``}:                       false,
		{`"digit":1`, `"digit":1,"wrong":false`}: false,
		{`"a"`, `["a"]`}:                         false,
		{`,"words":"a"`, ``}:                     false,
	} {
		changed := strings.Replace(recorded, change[0], change[1], 1)
		if same := toJSON(t, p.part(parseJSON(t, changed), "")) == want; same != allowed {
			t.Errorf("%s: taken as the same is %v", changed, same)
		}
	}
}
