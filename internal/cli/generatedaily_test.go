package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/supply"
)

func TestDailyPuzzlesAreTheGamesOwn(t *testing.T) {
	var got, want strings.Builder
	root := NewRoot()
	root.SetOut(&got)
	if err := execute(t.Context(), root, []string{"generate", "--daily", "2028-02-28", "-n", "3"}); err != nil {
		t.Fatal(err)
	}
	for _, date := range []string{"2028-02-28", "2028-02-29", "2028-03-01"} {
		day, _ := time.Parse(time.DateOnly, date)
		want.WriteString(supply.Daily(day).Givens.String() + "\n")
	}
	if got.String() != want.String() {
		t.Errorf("got\n%swant\n%s", &got, &want)
	}
}
