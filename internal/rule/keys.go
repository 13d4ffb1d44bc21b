package rule

import (
	"math"

	"github.com/cfnplay/cfnplay/internal/value"
)

// Keys is a rough set of the names of properties, as a Bloom filter is: names may share a bit. Join two with |.
type Keys uint64

// KeyOf gives the set of one name. A * is any.
func KeyOf(name string) Keys {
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
		keys |= KeyOf(field.Key)
	}
	return keys
}
