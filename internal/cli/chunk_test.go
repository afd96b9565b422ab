package cli

import (
	"fmt"
	"strings"
	"testing"
)

func TestTitlesStayWithTheirPuzzlesAcrossChunks(t *testing.T) {
	const puzzles = 3000
	var list, want, got strings.Builder
	for i := range puzzles {
		comment, field := "", ""
		if i%7 == 3 {
			comment, field = fmt.Sprint(" # id", i), fmt.Sprintf(`,"title":"id%d"`, i)
		}
		fmt.Fprintf(&list, "%s%s\n", easyLine[:81], comment)
		fmt.Fprintf(&want, `{"puzzle":%q,"status":"counted","count":1%s}`+"\n", easyLine[:81], field)
	}
	_, err := runHere(t, strings.NewReader(list.String()), &got, "count", "--json")
	if err != nil || got.String() != want.String() {
		t.Errorf("got %v, and %.2000s", err, &got)
	}
}
