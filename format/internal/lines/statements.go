package lines

import (
	"errors"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// statements gathers the givens that a file sets one by one, as in "grid[0][2] = 7;", "set(0, 2, 7)",
// "clue(1,3,7)." or "r1c3=7". Those that are spelt alike belong together.
type statements struct {
	bySpelling map[string][]draft.Placed
	commonest  string
}

func (s *statements) add(l text.Line) {
	for statement := range strings.SplitSeq(text.WithoutComment(l.Text), ";") {
		s.addCells(l.Number, strings.ReplaceAll(statement, " ", ""))
	}
}

func (s *statements) addCells(number int, line string) {
	const longest, mostSpellings = 1000, 100
	numerals := text.Only(line[:min(len(line), longest)], text.IsNumeral)
	if len(numerals)%3 != 0 || len(line) > longest || !strings.ContainsAny(line, "=(") {
		return
	}
	for ; numerals != ""; numerals = numerals[3:] {
		var signs [3]string
		for i := range signs {
			signs[i], line, _ = strings.Cut(line, numerals[i:i+1])
		}
		name := strings.TrimLeft(signs[0], ";,.)\t'\"")
		spelling := name + signs[1] + signs[2]
		if signs[1] == "" || signs[2] == "" || len(s.bySpelling) == mostSpellings && s.bySpelling[spelling] == nil {
			return
		}
		if s.bySpelling == nil {
			s.bySpelling = map[string][]draft.Placed{}
		}
		if cells := s.bySpelling[spelling]; len(cells) <= draft.ClassicCells {
			cell := draft.Placed{Line: number, Row: int(numerals[0] - '0'), Column: int(numerals[1] - '0'), Cell: numerals[2:3]}
			s.bySpelling[spelling] = append(cells, cell)
			if len(cells) >= len(s.bySpelling[s.commonest]) {
				s.commonest = spelling
			}
		}
	}
}

// read takes the statements for the file's puzzle if it has no other. Beside one, they are likelier its solution.
func (s *statements) read(out *draft.Collector) {
	switch cells := s.bySpelling[s.commonest]; {
	case len(cells) < draft.FewestGivens:
	case out.Count > 0:
		out.Doubt(cells[0].Line, errors.New("cells that are set one by one, which may be another puzzle"))
	default:
		d, err := draft.OfPlaced(cells)
		out.Put(cells[0].Line, d, err)
	}
}
