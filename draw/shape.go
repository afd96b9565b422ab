package draw

// Kind says which fields of a [Shape] give its form.
type Kind string

// The kinds of shape.
const (
	KindPath   Kind = "path"   // Path
	KindCircle Kind = "circle" // At and Radius
	KindText   Kind = "text"   // Text, At, Size and Bold, in the ink of Fill
)

// Layer places a shape among the parts of a board, for a painter that draws the
// grid or the digits itself.
type Layer string

// The layers, from the bottom up.
const (
	LayerUnder  Layer = "under"  // shading, lines and cages
	LayerGrid   Layer = "grid"   // the lines between cells
	LayerOver   Layer = "over"   // sums, dots and other clues
	LayerDigits Layer = "digits" // digits, notes, and the marks on them
)

// Cap is the form of a stroke's ends, as in SVG. Its corners are round with
// CapRound, and otherwise mitred.
type Cap string

// The caps.
const (
	CapRound  Cap = "round"
	CapButt   Cap = "butt"
	CapSquare Cap = "square"
)

// Shape is one thing to paint: first its Fill, by the non-zero rule, and then its
// Stroke. Either ink may be empty.
type Shape struct {
	Kind  Kind  `json:"kind"`
	Layer Layer `json:"layer"`
	// Constraint is the index, in [sudoku.Layout.Constraints], of what the shape
	// shows. It is -1 for the grid and the digits.
	Constraint int `json:"constraint"`

	Path Path `json:"path,omitempty"`
	// At is the centre of a circle or a text. A text's baseline is 0.35 of its Size lower.
	At     Point   `json:"at,omitzero"`
	Radius float64 `json:"radius,omitempty"`
	Text   string  `json:"text,omitempty"`
	// Size is the type size, for a face with the widths of Helvetica or Arial.
	Size float64 `json:"size,omitempty"`
	Bold bool    `json:"bold,omitempty"`

	Fill   Ink     `json:"fill,omitempty"`
	Stroke Ink     `json:"stroke,omitempty"`
	Width  float64 `json:"width,omitempty"`
	Cap    Cap     `json:"cap,omitempty"`
	// Dash has the lengths of dashes and gaps in turn. Each part of a path starts
	// DashOffset into it.
	Dash       []float64 `json:"dash,omitempty"`
	DashOffset float64   `json:"dashOffset,omitempty"`
}

func pathShape(p Path) Shape { return Shape{Kind: KindPath, Path: p} }

func circle(centre Point, radius float64) Shape {
	return Shape{Kind: KindCircle, At: centre, Radius: radius}
}

func text(words string, centre Point, size float64, ink Ink) Shape {
	return Shape{Kind: KindText, Text: words, At: centre, Size: size, Fill: ink}
}

func (s Shape) filled(ink Ink) Shape {
	s.Fill = ink
	return s
}

func (s Shape) stroked(ink Ink, width float64) Shape {
	s.Stroke, s.Width, s.Cap = ink, width, CapRound
	return s
}

func (s Shape) capped(c Cap) Shape {
	s.Cap = c
	return s
}

func (s Shape) dashed(lengths ...float64) Shape {
	s.Dash = lengths
	return s
}

// dot is the length of a dash that round caps make a dot. Some painters drop one of no length.
const dot = 0.001

func (s Shape) dotted() Shape { return s.dashed(dot, 0.08) }

func (s Shape) bold() Shape {
	s.Bold = true
	return s
}

// rounded drops the decimals that no painter can show, which keeps JSON short.
func (s Shape) rounded() Shape {
	s.At = Point{round(s.At.X), round(s.At.Y)}
	s.Radius, s.Size = round(s.Radius), round(s.Size)
	s.Width, s.DashOffset = round(s.Width), round(s.DashOffset)
	lengths := s.Dash
	s.Dash = nil
	for _, length := range lengths {
		s.Dash = append(s.Dash, round(length))
	}
	return s
}
