package main

import "testing"

func TestOnlyWholeCallsAreEvenedOut(t *testing.T) {
	const (
		call     = pushReturnAddress + "\x82\x80\xa0\x83\x02" + callFunction + "\x9a\x06"
		indirect = pushReturnAddress + "\x05\x37\x03\x00\x41\x00\x11\x00\x00" + branchIfUnwinding + "\x03"
		noResume = call + "\x23\x00\x21\x01\x04\x40\x00\x0b"
	)
	body := "\x01" + call + branchIfUnwinding + "\x81\x01" + indirect + noResume + call + branchIfUnwinding + "\x02\x0b"
	want := "\x01" + call + returnIfUnwinding + indirect + noResume + call + returnIfUnwinding + "\x0b"
	if got := evenOutBody([]byte(body)); string(got) != want {
		t.Errorf("got  %x\nwant %x", got, want)
	}
}
