package sudoku_test

import (
	"encoding/json"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestHousesAndDigitSetsSurviveJSON(t *testing.T) {
	type both struct {
		House      sudoku.House
		Some, None sudoku.DigitSet
	}
	sent := both{House: sudoku.Classic().Houses()[0], Some: sudoku.DigitsOf(1, 5, 9)}
	const want = `{"House":{"kind":"box","number":1,"cells":[0,1,2,9,10,11,18,19,20]},"Some":[1,5,9],"None":[]}`
	data, err := json.Marshal(sent)
	if err != nil || string(data) != want {
		t.Fatalf("got %s, %v", data, err)
	}
	var received both
	if err := json.Unmarshal(data, &received); err != nil || received != sent {
		t.Errorf("got %v, %v", received, err)
	}
	for bad, cause := range map[string]string{
		"[0]": "0 is not a digit", "[-1]": "-1 is not a digit", "[257]": "257 is not a digit", "[33]": "33 is not a digit",
		"7": "cannot unmarshal number",
	} {
		if err := json.Unmarshal([]byte(bad), new(sudoku.DigitSet)); !says(err, cause) {
			t.Errorf("%s: got %v, want %s", bad, err, cause)
		}
	}
}
