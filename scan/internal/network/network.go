// Package network is the small convolutional network that says what a cell holds:
// its layers, its file, and how it learns. Command train makes the model that is embedded here.
package network

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Side is the width and height of the network's input, in pixels.
const Side = 28

// The classes. Those from 1 to 9 are the printed digits, upright.
const (
	Blank       = 0  // also small notes, smudges and what shows through from overleaf
	Handwritten = 10 // a digit written by hand
	Other       = 11 // a turned or mirrored digit, a letter, a blot
	Classes     = 12
)

// Odds is the probability of each class.
type Odds [Classes]float64

// Best returns the likeliest class.
func (o *Odds) Best() int { return slices.Index(o[:], slices.Max(o[:])) }

// Digit returns the likeliest of the printed digits, however unlikely.
func (o *Odds) Digit() int { return 1 + slices.Index(o[1:10], slices.Max(o[1:10])) }

// Printed returns the probability of any printed digit.
func (o *Odds) Printed() float64 { return 1 - o[Blank] - o[Handwritten] - o[Other] }

// A shape is a layer's dimensions. Values are stored row by row, with a pixel's
// channels side by side. A kernel as large as its input makes a dense layer.
type shape struct {
	side, channels  int // of the input
	kernel, filters int
}

// Each convolution is followed by 2x2 max pooling, and each layer but the last by ReLU.
var shapes = [...]shape{
	{side: Side, channels: 1, kernel: 5, filters: 16},
	{side: 12, channels: 16, kernel: 3, filters: 32},
	{side: 5, channels: 32, kernel: 5, filters: 128},
	{side: 1, channels: 128, kernel: 1, filters: Classes},
}

func (s shape) isDense() bool { return s.kernel == s.side }

// window is how many values a filter reads.
func (s shape) window() int { return s.kernel * s.kernel * s.channels }

// positions is how many places a filter has along one side.
func (s shape) positions() int { return s.side - s.kernel + 1 }

// outputSide is the side of the result, after pooling.
func (s shape) outputSide() int { return (s.positions() + 1) / 2 }

// Network is the weights. Each filter has its window's, and then a bias.
type Network struct {
	weights [len(shapes)][]float32
}

func newNetwork() *Network {
	n := &Network{}
	for i, s := range shapes {
		n.weights[i] = make([]float32, s.filters*(s.window()+1))
	}
	return n
}

func (n *Network) filter(layer, f int) []float32 {
	size := shapes[layer].window() + 1
	return n.weights[layer][f*size:][:size]
}

// Classifier runs a network. One goroutine at a time may use it.
type Classifier struct {
	*Network
	layers [len(shapes)]activation
}

// activation is what a layer computed for the latest input.
type activation struct {
	windows [][]float32 // the input under each position of a filter, and a 1 for the bias
	output  []float32
	winner  []int // for each output, the position that pooling chose
}

// NewClassifier returns a classifier that uses n.
func (n *Network) NewClassifier() *Classifier {
	c := &Classifier{Network: n}
	for i, s := range shapes {
		outputs := s.outputSide() * s.outputSide() * s.filters
		c.layers[i] = activation{output: make([]float32, outputs), winner: make([]int, outputs)}
		for range s.positions() * s.positions() {
			window := make([]float32, s.window()+1)
			window[s.window()] = 1
			c.layers[i].windows = append(c.layers[i].windows, window)
		}
	}
	return c
}

// Classify returns the odds for a cell's ink, where 0 is paper and 1 as dark as a typical given.
func (c *Classifier) Classify(ink []float32) Odds {
	values := ink
	for i, s := range shapes {
		a := &c.layers[i]
		for position, window := range a.windows {
			s.eachRow(position, window, values, func(ofWindow, ofInput []float32) { copy(ofWindow, ofInput) })
		}
		if s.isDense() {
			c.dense(i)
		} else {
			c.convolve(i)
		}
		values = a.output
		if i < len(shapes)-1 {
			for k, v := range values {
				values[k] = plane.Larger(v, 0)
			}
		}
	}
	return softmax(values)
}

// eachRow pairs each row of the window at a position with the part of the input that it covers.
func (s shape) eachRow(position int, window, input []float32, visit func(ofWindow, ofInput []float32)) {
	x, y := position%s.positions(), position/s.positions()
	width := s.kernel * s.channels
	for row := range s.kernel {
		visit(window[row*width:][:width], input[((y+row)*s.side+x)*s.channels:][:width])
	}
}

func (c *Classifier) dense(layer int) {
	a := &c.layers[layer]
	for f := 0; f < len(a.output); f += 4 {
		sums := dot4(a.windows[0], c.filter(layer, f), c.filter(layer, f+1), c.filter(layer, f+2), c.filter(layer, f+3))
		copy(a.output[f:], sums[:])
	}
}

func (c *Classifier) convolve(layer int) {
	s, a := shapes[layer], &c.layers[layer]
	side, stride := s.outputSide(), s.positions()
	for pixel := range side * side {
		first := 2*(pixel/side)*stride + 2*(pixel%side)
		pool := [4]int{first, first + 1, first + stride, first + stride + 1}
		for f := range s.filters {
			sums := dot4(c.filter(layer, f), a.windows[pool[0]], a.windows[pool[1]], a.windows[pool[2]], a.windows[pool[3]])
			best := 0
			for k, sum := range sums {
				if sum > sums[best] {
					best = k
				}
			}
			a.output[pixel*s.filters+f] = sums[best]
			a.winner[pixel*s.filters+f] = pool[best]
		}
	}
}

// dot4 returns the dot products of x with four vectors. Four sums at once keep the processor busy.
func dot4(x, a, b, c, d []float32) [4]float32 {
	a, b, c, d = a[:len(x)], b[:len(x)], c[:len(x)], d[:len(x)]
	var sumA, sumB, sumC, sumD float32
	for i, v := range x {
		sumA += v * a[i]
		sumB += v * b[i]
		sumC += v * c[i]
		sumD += v * d[i]
	}
	return [4]float32{sumA, sumB, sumC, sumD}
}

func softmax(scores []float32) (odds Odds) {
	highest := slices.Max(scores)
	var total float64
	for i, score := range scores {
		odds[i] = math.Exp(float64(score - highest))
		total += odds[i]
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}
