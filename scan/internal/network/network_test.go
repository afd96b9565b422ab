package network

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheModelIsSmallAndSurvivesItsFile(t *testing.T) {
	if len(model) >= 200_000 {
		t.Errorf("the model has %d bytes", len(model))
	}
	again, err := Decode(Trained().Encode())
	if err != nil {
		t.Fatal(err)
	}
	for layer, weights := range Trained().weights {
		for i, w := range weights {
			if math.Abs(float64(w-again.weights[layer][i])) > 1e-5 {
				t.Fatalf("weight %d of layer %d went from %v to %v", i, layer, w, again.weights[layer][i])
			}
		}
	}
	if _, err := Decode(bytes.Repeat([]byte{1}, 100)); err == nil {
		t.Error("a short file was decoded")
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	const class, step = 3, 0.002
	rng := rand.New(rand.NewPCG(1, 1))
	l := NewLearner(rng)
	ink := make([]float32, Side*Side)
	for i := range ink {
		ink[i] = rng.Float32()
	}
	l.Show(ink, class)
	for layer, gradient := range l.gradient.weights {
		steepest := 0
		for i, g := range gradient {
			if g*g > gradient[steepest]*gradient[steepest] {
				steepest = i
			}
		}
		lossAt := func(change float32) float64 {
			weight := &l.weights[layer][steepest]
			before := *weight
			*weight += change
			odds := l.Classify(ink)
			*weight = before
			return -math.Log(odds[class])
		}
		slope := (lossAt(step) - lossAt(-step)) / (2 * step)
		if got := float64(gradient[steepest]); got == 0 || math.Abs(got-slope) > 0.05*math.Abs(slope) {
			t.Errorf("layer %d: the gradient is %v, and the slope %v", layer, got, slope)
		}
	}
}
