package network

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Learner trains a network by backpropagation of the cross-entropy, with the AdamW optimiser.
type Learner struct {
	*Classifier
	gradient       *Network // summed over the examples since the last step
	mean, variance *Network // of the gradient, as running averages
	steps          int
	// deltas is the loss's derivative by each output of each layer.
	deltas [len(shapes)][]float32
}

// NewLearner starts from random weights (He's initialisation).
func NewLearner(rng *rand.Rand) *Learner {
	n := newNetwork()
	l := &Learner{Classifier: n.NewClassifier(), gradient: newNetwork(), mean: newNetwork(), variance: newNetwork()}
	for layer, s := range shapes {
		for f := range s.filters {
			for i := range s.window() {
				n.filter(layer, f)[i] = float32(rng.NormFloat64() * math.Sqrt(2/float64(s.window())))
			}
		}
		l.deltas[layer] = make([]float32, len(l.layers[layer].output))
	}
	return l
}

// Show adds an example to the next step, and returns the odds that the network gave it.
func (l *Learner) Show(ink []float32, class int) Odds {
	odds := l.Classify(ink)
	if odds[class] > 0.998 {
		return odds // too little to learn for the time that it takes
	}
	last := l.deltas[len(shapes)-1]
	for i, p := range odds {
		// Smaller numbers teach nothing, and arithmetic on denormal ones is slow.
		last[i] = float32(math.Round(p*1e6) / 1e6)
	}
	last[class]--
	for layer := range slices.Backward(shapes[:]) {
		l.propagate(layer)
	}
	return odds
}

// propagate passes a layer's deltas to its weights, and to the layer before.
func (l *Learner) propagate(layer int) {
	s, a := shapes[layer], &l.layers[layer]
	if layer > 0 {
		clear(l.deltas[layer-1])
	}
	for i, delta := range l.deltas[layer] {
		cutByReLU := layer < len(shapes)-1 && a.output[i] == 0
		if delta == 0 || cutByReLU {
			continue
		}
		f, position := i%s.filters, a.winner[i]
		plane.AddScaled(l.gradient.filter(layer, f), a.windows[position], delta)
		if layer > 0 {
			s.eachRow(position, l.filter(layer, f), l.deltas[layer-1], func(weights, before []float32) {
				plane.AddScaled(before, weights, delta)
			})
		}
	}
}

// Step changes the weights by the examples shown since the last step.
func (l *Learner) Step(rate float64) {
	const meanKept, varianceKept, decay, tiny = 0.9, 0.995, 0.03, 1e-12
	l.steps++
	// The averages start at zero, which this corrects for.
	size := float32(rate * math.Sqrt(1-math.Pow(varianceKept, float64(l.steps))) / (1 - math.Pow(meanKept, float64(l.steps))))
	shrink := float32(1 - rate*decay)
	for layer, weights := range l.weights {
		mean, variance := l.mean.weights[layer], l.variance.weights[layer]
		for i, g := range l.gradient.weights[layer] {
			// Adding tiny keeps an idle weight's averages from becoming denormal.
			mean[i] = meanKept*mean[i] + (1-meanKept)*g + tiny
			variance[i] = varianceKept*variance[i] + (1-varianceKept)*g*g + tiny
			weights[i] = shrink*weights[i] - size*mean[i]/float32(math.Sqrt(float64(variance[i])))
		}
		clear(l.gradient.weights[layer])
	}
}
