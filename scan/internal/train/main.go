// Command train makes the scanner's model from cells that it draws with openly
// licensed fonts, and distorts. It sees no photograph. From the repository's root:
//
//	sudo apt-get install $(go run ./scan/internal/train -packages)
//	go run ./scan/internal/train
//
// It takes about six minutes on one core. The same fonts (Debian 12's), seed and
// kind of processor give the same file.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/ninefold/ninefold/scan/internal/network"
)

func main() {
	root := flag.String("root", "/", "the folder where the fonts' packages are installed or unpacked")
	out := flag.String("o", "scan/internal/network/digits.model", "the file to write")
	examples := flag.Int("examples", 450_000, "how many cells to learn from")
	seed := flag.Uint64("seed", 1, "the seed of every random choice")
	listPackages := flag.Bool("packages", false, "list the Debian packages that hold the fonts")
	flag.Parse()
	if *listPackages {
		fmt.Println(strings.Join(packages(), " "))
		return
	}
	printed, err := loadFonts(*root, printedFonts)
	if err != nil {
		log.Fatal(err)
	}
	handwritten, err := loadFonts(*root, handwritingFonts)
	if err != nil {
		log.Fatal(err)
	}
	p := &painter{rng: rand.New(rand.NewPCG(*seed, 0)), printed: printed, handwritten: handwritten}
	if err := os.WriteFile(*out, train(p, *examples).Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// train shows each example once, so the share that it logs is of cells never seen before.
func train(p *painter, examples int) *network.Network {
	const batch, reportEvery = 32, 50_000
	learner := network.NewLearner(p.rng)
	right := 0
	for i := 1; i <= examples; i++ {
		input, class := p.example()
		if odds := learner.Show(input, class); odds.Best() == class {
			right++
		}
		if i%batch == 0 {
			learner.Step(learningRate(float64(i) / float64(examples)))
		}
		if i%reportEvery == 0 {
			log.Printf("%d examples, %.2f%% right", i, 100*float64(right)/reportEvery)
			right = 0
		}
	}
	return learner.Network
}

// learningRate rises quickly, and falls to nothing along half a cosine.
func learningRate(progress float64) float64 {
	const highest, warmUp = 0.003, 0.02
	return highest * min(progress/warmUp, 1) * (1 + math.Cos(math.Pi*progress)) / 2
}
