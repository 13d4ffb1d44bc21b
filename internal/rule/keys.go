package rule

import (
	"math"
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// Keys is a rough set of the names of properties, as a Bloom filter is: names may share a bit. Join two with |.
type Keys uint64

// KeysOf gives the properties at which some paths start.
func KeysOf(paths ...string) (keys Keys) {
	for _, path := range paths {
		name, _, _ := strings.Cut(path, ".")
		keys |= keyOf(name)
	}
	return keys
}

func keyOf(name string) Keys {
	if name == "" || name == "*" {
		return math.MaxUint64
	}
	return 1 << ((7*len(name) + 3*int(name[0]) + int(name[len(name)/2])) % 64)
}

// keysIn gives the properties that a resource may have.
func keysIn(properties *value.Value) (keys Keys) {
	if properties != nil && (properties.State != value.Known || properties.Kind != value.Map) {
		return math.MaxUint64
	}
	for _, field := range properties.Members() {
		keys |= keyOf(field.Key)
	}
	return keys
}
