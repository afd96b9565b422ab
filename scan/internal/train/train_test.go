package main

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ninefold/ninefold/scan/internal/network"
)

func testPainter(t *testing.T, seed uint64) *painter {
	t.Helper()
	faces := make([]typeface, 2)
	for i, file := range [][]byte{goregular.TTF, goitalic.TTF} {
		var err error
		if faces[i], err = parseFont(file); err != nil {
			t.Fatal(err)
		}
	}
	return &painter{rng: rand.New(rand.NewPCG(seed, 0)), printed: faces[:1], handwritten: faces[1:]}
}

func TestTheSeedDecidesTheModel(t *testing.T) {
	model := func(seed uint64) []byte { return train(testPainter(t, seed), 40).Encode() }
	first := model(1)
	if !bytes.Equal(first, model(1)) || bytes.Equal(first, model(2)) {
		t.Error("the same seed must give the same model, and another seed another")
	}
}

// This fails when the cells or the network have changed and the model was not made again.
func TestTheEmbeddedModelKnowsThePaintersCells(t *testing.T) {
	const examples = 150
	p, classifier := testPainter(t, 3), network.Trained().NewClassifier()
	right := 0
	for range examples {
		input, class := p.example()
		if odds := classifier.Classify(input); odds.Best() == class {
			right++
		}
	}
	if right < examples*9/10 {
		t.Errorf("%d of %d are right", right, examples)
	}
}
