package lattice

import "math"

// Point is a place in a picture, or a vector, in pixels.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) length() float64       { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// cross is the area of the parallelogram on p and q, positive if q is clockwise from p.
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// towards returns the point a share of the way from p to q.
func (p Point) towards(q Point, share float64) Point { return p.plus(q.minus(p).times(share)) }
