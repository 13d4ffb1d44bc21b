package main

import (
	"bytes"
	"encoding/binary"
)

// Go compiles each call to these three runs of instructions, with a number after each (cmd/internal/obj/wasm).
// The last number is how many blocks to leave to reach the function's "return 1", which unwinds the stack.
const (
	pushReturnAddress = "\x41\x08\x6b\x22\x01\x24\x00\x20\x01\x42" // SP -= 8; i64.const
	callFunction      = "\x37\x03\x00\x41\x00\x10"                 // i64.store; i32.const 0; call
	branchIfUnwinding = "\x23\x00\x21\x01\x0d"                     // reload SP; br_if

	returnIfUnwinding = "\x23\x00\x21\x01\x04\x40\x41\x01\x0f\x0b" // reload SP; if; i32.const 1; return; end
)

// evenOutCalls has each call return 1 in place. The count of blocks differs at every call, and costs 80 KB gzipped in all.
func evenOutCalls(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	count := r.number()
	evened := binary.AppendUvarint(nil, uint64(count))
	for ; count > 0 && r.err == nil; count-- {
		evened = appendSized(evened, evenOutBody(r.bytes(r.number())))
	}
	return evened, r.err
}

// evenOutBody needs no decoder, because the runs are longer than any operand that could imitate them.
func evenOutBody(body []byte) []byte {
	var evened []byte
	for {
		_, rest, found := bytes.Cut(body, []byte(pushReturnAddress))
		if !found {
			return append(evened, body...)
		}
		operand, isCall := bytes.CutPrefix(afterNumber(rest), []byte(callFunction))
		branch := afterNumber(operand)
		if depth, unwinds := bytes.CutPrefix(branch, []byte(branchIfUnwinding)); isCall && unwinds {
			evened = append(append(evened, body[:len(body)-len(branch)]...), returnIfUnwinding...)
			body = afterNumber(depth)
		} else {
			evened, body = append(evened, body[:len(body)-len(rest)]...), rest
		}
	}
}

func afterNumber(code []byte) []byte {
	_, size := binary.Uvarint(code)
	return code[max(size, 0):]
}
