package sudoku

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MarshalJSON writes the house as in {"kind":"row","number":1,"cells":[0,1,2,3]}.
func (h House) MarshalJSON() ([]byte, error) {
	return json.Marshal(houseJSON{h.kind, h.number, slices.Collect(h.cells.All())})
}

// UnmarshalJSON reads what [House.MarshalJSON] writes.
func (h *House) UnmarshalJSON(data []byte) error {
	var read houseJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	for _, c := range read.Cells {
		if c < 0 || c >= maxCells {
			return fmt.Errorf("%d is not a cell", c)
		}
	}
	*h = House{read.Kind, read.Number, CellsOf(read.Cells...)}
	return nil
}

type houseJSON struct {
	Kind   HouseKind `json:"kind"`
	Number int       `json:"number"`
	Cells  []Cell    `json:"cells"`
}

// MarshalJSON writes the set as a list, as in [1,5,9].
func (s DigitSet) MarshalJSON() ([]byte, error) {
	text := []byte(s.String())
	text[0], text[len(text)-1] = '[', ']'
	return text, nil
}

// UnmarshalJSON reads what [DigitSet.MarshalJSON] writes.
func (s *DigitSet) UnmarshalJSON(data []byte) error {
	var digits []int
	if err := json.Unmarshal(data, &digits); err != nil {
		return err
	}
	var read DigitSet
	for _, d := range digits {
		if d != int(Digit(d)) || DigitsOf(Digit(d)) == 0 {
			return fmt.Errorf("%d is not a digit", d)
		}
		read = read.With(Digit(d))
	}
	*s = read
	return nil
}
