package draw

import "math"

// Point is a place in a drawing. The unit is a cell's side, (0, 0) is the grid's
// top left corner, and Y grows downwards.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p Point) plus(q Point) Point       { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point      { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point    { return Point{p.X * k, p.Y * k} }
func (p Point) distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
func (p Point) midway(q Point) Point     { return p.plus(q).times(0.5) }

// turned returns a direction after a quarter turn clockwise.
func (p Point) turned() Point { return Point{-p.Y, p.X} }

// direction returns the step of length 1 from p towards q.
func (p Point) direction(q Point) Point {
	if p == q {
		return Point{1, 0}
	}
	return q.minus(p).times(1 / p.distance(q))
}

// towards returns the point at a distance from p, on the way to q.
func (p Point) towards(q Point, distance float64) Point {
	return p.plus(p.direction(q).times(distance))
}

// Rect is a rectangle, by its top left corner and its sides.
type Rect struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (r Rect) centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

func (r Rect) overlaps(s Rect) bool {
	return r.X < s.X+s.Width && s.X < r.X+r.Width && r.Y < s.Y+s.Height && s.Y < r.Y+r.Height
}

func rectAround(centre Point, width, height float64) Rect {
	return Rect{centre.X - width/2, centre.Y - height/2, width, height}
}

// fromMiddle returns how far item i of n is from their middle: -1, 0 and 1 for three.
func fromMiddle(i, n int) float64 { return float64(i) - float64(n-1)/2 }

// round keeps four decimals. Adding 0 turns -0 into 0.
func round(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }
