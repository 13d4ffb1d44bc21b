package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's function table, from pcHeader, moduledata and _func in the runtime's symtab.go and runtime2.go.
const (
	// tableMagic starts the table, and changes whenever its layout does.
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFuncCount, headerNames, headerUnits, headerValues, headerFuncs = 8, 32, 40, 56, 64

	funcName, funcStack, funcFile, funcLine, funcTableCount, funcUnit, funcStartLine = 4, 16, 20, 24, 28, 32, 36
	funcKind, funcDataCount, funcTables                                              = 40, 43, 44

	moduleIndex, moduleFirstAddress, moduleLastAddress = 152, 160, 168
	addressesPerBucket, bucketBytes                    = 4096, 20

	// Preemption by signal does not exist in WebAssembly, and the other three serve only to print arguments in a trace.
	unsafePointTable, argumentLivenessTable, argumentData, argumentLivenessData = 0, 3, 5, 6
)

// stripSymbols blanks, in a program's initial memory, what only a printed stack trace would read: the names of functions
// and files, and line numbers. The linker's -s leaves them, and they are a tenth of the download. What the runtime
// needs for collecting garbage and for recover stays. A table of another layout is left as it is.
func stripSymbols(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	table := memory[start:]
	at := func(field int) int { return int(binary.LittleEndian.Uint64(table[field:])) }
	s := stripper{
		names: table[at(headerNames):at(headerUnits)], values: table[at(headerValues):at(headerFuncs)],
		keptNames: []byte{0}, keptValues: []byte{0}, moved: map[uint32]uint32{},
	}
	funcs := table[at(headerFuncs):]
	for i := range at(headerFuncCount) {
		s.strip(funcs[binary.LittleEndian.Uint32(funcs[8*i+4:]):])
	}
	clear(table[at(headerNames):at(headerFuncs)])
	copy(s.names, s.keptNames)
	copy(s.values, s.keptValues)

	module := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(start)), uint64(start+at(headerNames)))
	if found := bytes.Index(memory, module); found >= 0 {
		coarsenIndex(memory, memory[found:])
	}
}

// coarsenIndex rounds down the index from which the runtime scans forward to find the function at an address.
// That costs a few steps of the scan, and makes the index's two megabytes compress to almost nothing.
func coarsenIndex(memory, module []byte) {
	at := func(field int) int { return int(binary.LittleEndian.Uint64(module[field:])) }
	for bucket := range (at(moduleLastAddress) - at(moduleFirstAddress)) / addressesPerBucket {
		memory[at(moduleIndex)+bucket*bucketBytes] &^= 31
	}
}

type stripper struct {
	names, values         []byte
	keptNames, keptValues []byte
	// moved maps the old offset of each table of values that is kept to its new one.
	moved map[uint32]uint32
}

func (s *stripper) strip(function []byte) {
	get := func(field int) uint32 { return binary.LittleEndian.Uint32(function[field:]) }
	set := func(field int, number uint32) { binary.LittleEndian.PutUint32(function[field:], number) }
	set(funcName, s.keepName(get(funcName), function[funcKind] != 0))
	set(funcStack, s.keepValues(get(funcStack)))
	for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
		set(field, 0)
	}
	tables := int(get(funcTableCount))
	for i := range tables {
		if field := funcTables + 4*i; i == unsafePointTable || i == argumentLivenessTable {
			set(field, 0)
		} else {
			set(field, s.keepValues(get(field)))
		}
	}
	for _, i := range []int{argumentData, argumentLivenessData} {
		if i < int(function[funcDataCount]) {
			set(funcTables+4*(tables+i), ^uint32(0))
		}
	}
}

// keepName keeps what the runtime reads: that a function is its own, and the name of a wrapper, which it puts in a panic.
func (s *stripper) keepName(offset uint32, special bool) uint32 {
	name, _, _ := bytes.Cut(s.names[offset:], []byte{0})
	if !special || !bytes.Contains(name, []byte(".(*")) {
		if !bytes.HasPrefix(name, []byte("runtime.")) {
			return 0
		}
		name = []byte("runtime.")
	}
	name = append(bytes.Clone(name), 0)
	if known := bytes.Index(s.keptNames, name); known >= 0 {
		return uint32(known)
	}
	s.keptNames = append(s.keptNames, name...)
	return uint32(len(s.keptNames) - len(name))
}

// keepValues copies a table, which is pairs of varints up to a zero, and gives its new offset.
func (s *stripper) keepValues(offset uint32) uint32 {
	if moved, done := s.moved[offset]; done || offset == 0 {
		return moved
	}
	end := int(offset)
	for first := true; first || s.values[end] != 0; first = false {
		for range 2 {
			_, size := binary.Uvarint(s.values[end:])
			end += size
		}
	}
	s.moved[offset] = uint32(len(s.keptValues))
	s.keptValues = append(s.keptValues, s.values[offset:end+1]...)
	return s.moved[offset]
}
