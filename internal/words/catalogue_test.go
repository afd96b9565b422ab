package words

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// selectors are the arguments that choose a wording, which then need not show them.
var selectors = []string{"initial", "count", "kind", "rule"}

// call is a message as the source builds it.
type call struct {
	place, id string
	names     []string
}

// sources returns the Go files that build messages, or whose errors and notices have one.
var sources = sync.OnceValues(func() (files []*ast.File, err error) {
	for _, root := range []string{"..", "../../cmd", "../../draw", "../../format", "../../sudoku"} {
		err = errors.Join(err, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			files = append(files, file)
			return err
		}))
	}
	return files, err
})

var positions = token.NewFileSet()

// callsInSource finds every words.New, Say and cause.Mark.
func callsInSource(t *testing.T) (calls []call) {
	t.Helper()
	files, err := sources()
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			c, ok := node.(*ast.CallExpr)
			switch {
			// Say hands its arguments on, and the lessons have a test of their own.
			case !ok || c.Ellipsis.IsValid() || file.Name.Name == "lesson":
			case buildsMessage(file, c):
				calls = append(calls, readCall(t, positions.Position(c.Pos()).String(), c.Args))
			case types.ExprString(c.Fun) == "cause.Mark":
				calls = append(calls, readCall(t, positions.Position(c.Pos()).String(), c.Args[1:]))
			}
		}
	}
	return calls
}

// constantText returns a string literal, or a sum of them.
func constantText(node ast.Node) string {
	switch node := node.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(node.Value) // a number gives nothing
		return text
	case *ast.BinaryExpr:
		return constantText(node.X) + constantText(node.Y)
	}
	return ""
}

func TestEveryFixedCauseIsATextOfTheLibrary(t *testing.T) {
	files, err := sources()
	if err != nil {
		t.Fatal(err)
	}
	unfound := maps.Clone(fixedIDs())
	for _, file := range files {
		for node := range ast.Preorder(file) {
			delete(unfound, constantText(node))
		}
	}
	for text, id := range unfound {
		t.Errorf("no code says %q, as %s does", text, id)
	}
}

func buildsMessage(file *ast.File, c *ast.CallExpr) bool {
	switch callee := c.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name == "words" && callee.Name == "New"
	case *ast.SelectorExpr:
		return callee.Sel.Name == "Say" || callee.Sel.Name == "New" && fmt.Sprint(callee.X) == "words"
	}
	return false
}

func readCall(t *testing.T, place string, args []ast.Expr) call {
	t.Helper()
	text := func(arg ast.Expr) string {
		literal, ok := arg.(*ast.BasicLit)
		if !ok || len(args)%2 == 0 {
			t.Fatalf("%s: want a literal id, and a literal name before each value", place)
		}
		unquoted, _ := strconv.Unquote(literal.Value)
		return unquoted
	}
	c := call{place: place, id: text(args[0])}
	for i := 1; i < len(args); i += 2 {
		c.names = append(c.names, text(args[i]))
	}
	return c
}

func gapNames(wordings ...wording) (names []string) {
	for _, v := range wordings {
		for _, gap := range v.gaps {
			names = append(names, gap.name)
		}
	}
	return names
}

// without returns those of the names that none of the other lists has.
func without(names []string, others ...[]string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(slices.Concat(others...), name) })
}

func TestTheCodeAndTheEnglishHaveTheSameMessagesAndArguments(t *testing.T) {
	unused := maps.Clone(English().wordings)
	for _, c := range callsInSource(t) {
		delete(unused, c.id)
		wordings, ok := English().wordings[c.id]
		if !ok {
			t.Errorf("%s: en.json lacks %q", c.place, c.id)
		} else if unfilled := without(gapNames(wordings...), c.names); len(unfilled) > 0 {
			t.Errorf("%s: %q needs %q", c.place, c.id, unfilled)
		} else if lost := without(c.names, gapNames(wordings...), selectors); len(lost) > 0 {
			t.Errorf("%s: %q does not show %q", c.place, c.id, lost)
		}
	}
	// A message's list of terms is used with it, and uses their entries in the glossary.
	for id := range English().wordings {
		for _, list := range English().wordings[id+termsSuffix] {
			delete(unused, id+termsSuffix)
			for term := range strings.FieldsSeq(list.parts[0]) {
				delete(unused, "glossary."+term)
			}
		}
	}
	for id := range unused {
		if !strings.HasPrefix(id, "lesson.") && !strings.HasPrefix(id, fixedGroup) {
			t.Errorf("no code uses %q", id)
		}
	}
}

func TestEveryKindOfHouseHasItsWord(t *testing.T) {
	for _, kind := range testkit.Constants(t, "../../sudoku", "HouseKind") {
		if !slices.Contains(houseKinds, kind) || English().best("kind", situation{kind: sudoku.HouseKind(kind)}) == nil {
			t.Errorf("en.json or houseKinds lacks %s", kind)
		}
	}
}

func TestAMalformedCatalogueIsRefused(t *testing.T) {
	for text, want := range map[string]string{`{"a": {"b": "{{cell"}}`: "a.b has {{ without }}", `{"a": 1}`: "a is neither a text nor a group"} {
		if _, err := parse([]byte(text), languages[0]); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
