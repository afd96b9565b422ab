package sudoku

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParseLayout returns the layout that the fields after the cells of a puzzle line
// give to a grid of that size. They are parted by spaces, in any order and letter
// case, and no fields at all mean ordinary boxes:
//
//	variant=x               one of [Variants], or custom, which adds nothing
//	regions=LABELS          as for [Jigsaw]
//	rule=anti-knight        a rule of the whole grid
//	thermo=r1c1r2c1r3c2     a rule of some cells, where r3c1-r3c9 is a straight or diagonal run
//	cage=15@r1c1-r1c3       the same with a number, or digits (only, quad), or a circle (arrow)
//
// Any other field is an error. An error names the field and the cause. On a line with
// no other rule, a later variant= or regions= replaces an earlier one. Beside other
// rules, where it would seem to add to them, that is an error.
func ParseLayout(size int, fields string) (*Layout, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	p := fieldParser{grid: Layout{size: size}}
	for field := range strings.FieldsSeq(fields) {
		if err := p.parse(field); err != nil {
			return nil, err
		}
	}
	if p.replaced != "" && len(p.constraints) > 0 {
		return nil, fmt.Errorf("the puzzle has two different %s= fields", p.replaced)
	}
	if p.regions == "" && len(p.constraints) == 0 {
		return Standard(p.variant, size)
	}
	if p.regions == "" && p.variant == VariantJigsaw {
		return nil, errNoRegions
	}
	return NewLayout(size, p.regions, append(p.constraints, p.variant.constraints()...)...)
}

// fieldParser gathers what the fields of one line say.
type fieldParser struct {
	grid        Layout // the size alone, to find cells by
	variant     Variant
	regions     string
	replaced    string // the key of a field that a later one has replaced
	constraints []Constraint
	cellsInAll  int
}

func (p *fieldParser) parse(field string) error {
	key, value, _ := strings.Cut(field, "=")
	key = strings.ToLower(key)
	switch key {
	case "variant":
		return p.setVariant(value)
	case "regions":
		if p.regions != "" && p.regions != value {
			p.replaced = key
		}
		p.regions = value
		return nil
	case "rule":
		rule, err := ParseRule(value)
		if err != nil {
			return err
		}
		if rule.HasCells() {
			return fieldError(field, fmt.Errorf("it needs cells: write %s=", rule))
		}
		return p.add(Constraint{Rule: rule})
	}
	kind := Rule(key).kind()
	if kind == nil {
		return fmt.Errorf("unknown field %.40q: only variant=, regions= and the known rules may follow the cells", field)
	}
	c, err := p.constraintOf(kind, strings.ToLower(value))
	if err != nil {
		return fieldError(field, err)
	}
	return p.add(c)
}

func (p *fieldParser) setVariant(name string) error {
	if strings.EqualFold(name, string(VariantCustom)) {
		return nil
	}
	variant, err := ParseVariant(name)
	if p.variant != "" && p.variant != variant {
		p.replaced = "variant"
	}
	p.variant = variant
	return err
}

// add checks the limits as it goes, so that a huge line is refused before it takes memory.
func (p *fieldParser) add(c Constraint) error {
	p.constraints = append(p.constraints, c)
	p.cellsInAll += len(c.Cells) + len(c.Circle)
	switch {
	case len(p.constraints) > maxConstraints:
		return errManyConstraints
	case p.cellsInAll > maxCellsInAll:
		return errManyCellsInAll
	}
	return nil
}

// constraintOf reads what follows the "=" of a field, in lower case.
func (p *fieldParser) constraintOf(kind *ruleKind, value string) (c Constraint, err error) {
	c.Rule = kind.name
	before, cells, hasHead := strings.Cut(value, "@")
	if !hasHead {
		before, cells = "", value
	}
	switch {
	case !kind.hasCells():
		err = fmt.Errorf("it is a rule of the whole grid: write rule=%s", kind.name)
	case kind.head == noHead && hasHead:
		err = errors.New("it takes cells alone, with no @")
	case kind.head == numberHead:
		c.Value, err = parseValue(before)
	case kind.head == optionalNumberHead && hasHead:
		if c.Value, err = parseValue(before); err == nil && c.Value == 0 {
			err = errors.New("its sum is 0: for no sum, give the cells alone")
		}
	case kind.head == digitsHead:
		c.Digits, err = parseDigits(before)
	case kind.head == circleHead && before == "":
		err = errors.New("it needs its circle and an @ before its cells")
	case kind.head == circleHead:
		c.Circle, err = p.grid.parseCellList(before)
	}
	if err == nil {
		c.Cells, err = p.grid.parseCellList(cells)
	}
	return c, err
}

func parseValue(text string) (int, error) {
	n, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, errors.New("it needs a number and an @ before its cells")
	case errors.Is(err, strconv.ErrRange):
		return 0, errValueRange
	case err != nil:
		return 0, fmt.Errorf("%.20q is not a whole number", text)
	}
	return n, nil
}

func parseDigits(text string) (digits []Digit, err error) {
	if text == "" {
		return nil, errors.New("it needs digits and an @ before its cells")
	}
	for i, char := range text {
		if digitOf(text[i]) == Blank {
			return nil, fmt.Errorf("%q is not a digit", char)
		}
		digits = append(digits, digitOf(text[i]))
	}
	return digits, nil
}

// fieldError names a field, of which it shows the start, and what is wrong with it.
func fieldError(field string, cause error) error {
	const longest = 60
	var shown []rune
	for _, char := range field {
		if len(shown) == longest {
			shown = append(shown, '.', '.', '.')
			break
		}
		if !strconv.IsPrint(char) {
			char = '?'
		}
		shown = append(shown, char)
	}
	return fmt.Errorf("%s: %w", string(shown), cause)
}

// Fields returns what follows the cells in a puzzle line, as [ParseLayout] reads
// it: "" for [VariantClassic], "variant=x", or "variant=custom cage=3@r1c1r1c2".
func (l *Layout) Fields() string { return l.fields }

func (l *Layout) writeFields() string {
	if l.variant == VariantClassic {
		return ""
	}
	text := make([]byte, 0, 128)
	text = append(append(text, "variant="...), l.variant...)
	if l.IsJigsaw() {
		text = l.appendRegions(append(text, " regions="...))
	}
	if l.variant == VariantCustom {
		for i := range l.constraints {
			text = l.appendField(append(text, ' '), &l.constraints[i])
		}
	}
	return string(text)
}

// appendField also writes a malformed constraint, as well as it can, for a message.
func (l *Layout) appendField(dst []byte, c *constraint) []byte {
	if !c.kind.hasCells() {
		return append(append(dst, "rule="...), c.Rule...)
	}
	dst = append(append(dst, c.Rule...), '=')
	switch head := c.kind.head; {
	case head == numberHead, head == optionalNumberHead && c.Value != 0:
		dst = append(strconv.AppendInt(dst, int64(c.Value), 10), '@')
	case head == circleHead:
		dst = append(l.appendCellList(dst, c.Circle), '@')
	case head == digitsHead:
		for _, d := range c.Digits {
			dst = append(dst, (symbols + "?")[min(d, maxSize+1)])
		}
		dst = append(dst, '@')
	}
	if _, isRun := l.stepOf(c.Cells); isRun && c.kind.outside {
		dst = append(l.appendCellName(dst, c.Cells[0]), '-')
		return l.appendCellName(dst, c.Cells[len(c.Cells)-1])
	}
	return l.appendCellList(dst, c.Cells)
}
