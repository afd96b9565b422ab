package validate

import (
	"errors"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryVariantIsAllowedAndAnotherIsNamed(t *testing.T) {
	for _, variant := range sudoku.Variants() {
		expect.NoError(t, Kind(game.Easy, variant))
	}
	if invalid, _ := errors.AsType[Error](Kind(game.Easy, "round")); !strings.Contains(string(invalid), `variant is "round"`) {
		t.Errorf("an unknown variant was refused with %q", invalid)
	}
}

func TestANameIsCutToOneLineOfWholeCharacters(t *testing.T) {
	expect.Equal(t, "name", OneLine(" Zoë\x1b\n Ada Lovelace", 8), "Zoë Ada")
}
