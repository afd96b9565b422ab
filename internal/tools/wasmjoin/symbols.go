package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

// Go's runtime has a table of the program's functions, laid out as pcHeader and
// _func in its source. The garbage collector needs their frames. Only a stack
// trace needs their names, files and lines, which are a tenth of the download.
const (
	// tableStart is the version of Go 1.20 and later, and the sizes for WebAssembly.
	tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in the table's header.
	headerFuncs, headerNames, headerUnits, headerValues, headerRecords = 8, 32, 40, 56, 64
	// Offsets in a function's record.
	funcName, funcFrames, funcFile, funcLine, funcNumData, funcUnit, funcStartLine, funcData = 4, 16, 20, 24, 28, 32, 36, 44
	funcNumOther                                                                             = 43

	// Of its tables by address, these serve only preemption, which WebAssembly lacks, and traces.
	unsafePoints, inlinedCalls, liveArguments = 0, 2, 3
	// Of its other data, a trace needs the calls inlined in it and, from firstTraceData on, its arguments.
	inlineTree, firstTraceData = 3, 5
)

// dropSymbols zeroes what only a stack trace needs. A panic still prints its message;
// for a trace, run the same code natively, or leave out this tool.
func dropSymbols(segments []segment) error {
	for _, s := range segments {
		if at := bytes.Index(s.data, []byte(tableStart)); at >= 0 {
			dropFromTable(s.data[at:])
			return nil
		}
	}
	return errors.New("the table of functions is not as Go 1.20 to 1.26 lay it out")
}

func dropFromTable(table []byte) {
	number := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	names := table[number(table, headerNames):number(table, headerUnits)]
	values := table[number(table, headerValues):number(table, headerRecords)]
	records := table[number(table, headerRecords):]
	keptNames, keptValues := make([]byte, len(names)), make([]byte, len(values))
	runtimeName := -1 // one name serves all of the runtime's functions
	for i := range number(table, headerFuncs) {
		record := records[number(records, 8*i+4):]
		keepValues(keptValues, values, number(record, funcFrames))
		for j := range number(record, funcNumData) {
			if at := funcData + 4*j; j == unsafePoints || j == inlinedCalls || j == liveArguments {
				binary.LittleEndian.PutUint32(record[at:], 0)
			} else {
				keepValues(keptValues, values, number(record, at))
			}
		}
		for j := range int(record[funcNumOther]) {
			if j != inlineTree && j < firstTraceData {
				continue
			}
			binary.LittleEndian.PutUint32(record[funcData+4*(number(record, funcNumData)+j):], math.MaxUint32) // none
		}
		dropped := []int{funcFile, funcLine, funcUnit, funcStartLine}
		at := number(record, funcName)
		name, _, _ := bytes.Cut(names[at:], []byte{0})
		// The runtime tells its own goroutines by the start of a name, and two stubs of reflect by theirs.
		switch isRuntime := bytes.HasPrefix(name, []byte("runtime.")); {
		case isRuntime && runtimeName >= 0:
			binary.LittleEndian.PutUint32(record[funcName:], uint32(runtimeName))
		case isRuntime:
			runtimeName = at
			copy(keptNames[at:], name)
		case string(name) == "reflect.makeFuncStub" || string(name) == "reflect.methodValueCall":
			copy(keptNames[at:], name)
		default:
			dropped = append(dropped, funcName)
		}
		for _, field := range dropped {
			binary.LittleEndian.PutUint32(record[field:], 0)
		}
	}
	copy(names, keptNames)
	copy(values, keptValues)
	clear(table[number(table, headerUnits):number(table, headerValues)]) // the files
}

// keepValues copies one table of values by address: pairs of varints, up to a value of 0
// that is not the first. An offset of 0 means that there is none.
func keepValues(kept, values []byte, from int) {
	end := from
	for from > 0 && (end == from || values[end] != 0) {
		for range 2 {
			_, size := binary.Uvarint(values[end:])
			end += size
		}
	}
	copy(kept[from:], values[from:end])
}
