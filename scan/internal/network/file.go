package network

import (
	_ "embed" // for the model
	"encoding/binary"
	"fmt"
	"math"
	"sync"
)

//go:embed digits.model
var model []byte

// Trained returns the embedded network.
var Trained = sync.OnceValue(func() *Network {
	n, err := Decode(model)
	if err != nil {
		panic(err) // the shapes were changed, and command train not run
	}
	return n
})

// Encode returns the network's file. Each filter in turn has a little-endian
// float32, and for each weight a signed byte by which that is multiplied.
func (n *Network) Encode() (file []byte) {
	for layer, s := range shapes {
		for f := range s.filters {
			var unit float32 = math.SmallestNonzeroFloat32
			for _, w := range n.filter(layer, f) {
				unit = max(unit, w/math.MaxInt8, -w/math.MaxInt8)
			}
			file = binary.LittleEndian.AppendUint32(file, math.Float32bits(unit))
			for _, w := range n.filter(layer, f) {
				file = append(file, byte(int8(math.Round(float64(w/unit)))))
			}
		}
	}
	return file
}

// Decode is the inverse of [Network.Encode], but for rounding.
func Decode(file []byte) (*Network, error) {
	n := newNetwork()
	size := 0
	for layer, s := range shapes {
		size += 4*s.filters + len(n.weights[layer])
	}
	if len(file) != size {
		return nil, fmt.Errorf("the model has %d bytes, and the network needs %d", len(file), size)
	}
	for layer, s := range shapes {
		for f := range s.filters {
			unit := math.Float32frombits(binary.LittleEndian.Uint32(file))
			weights := n.filter(layer, f)
			for i := range weights {
				weights[i] = unit * float32(int8(file[4+i]))
			}
			file = file[4+len(weights):]
		}
	}
	return n, nil
}
