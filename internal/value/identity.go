package value

import (
	"encoding/binary"
	"hash/maphash"
)

// Identity is a hash that equal values share, within one process. Zero means that the value has none.
// It stands for an unknown's whole derivation, so comparing two takes one step however long that is.
type Identity uint64

var seed = maphash.MakeSeed()

// The tags keep values of different shapes apart.
const (
	tagScalar = iota
	tagNull
	tagAbsent
	tagList
	tagMap
	tagSource
	tagComputed
	tagField
	tagIndex
)

// combine needs no seed of its own, since all text is hashed with one. It is several times quicker than maphash.
func combine(tag int, a, b Identity) Identity {
	return scramble(scramble(scramble(Identity(tag))+a) + b)
}

// scramble is SplitMix64's step.
func scramble(x Identity) Identity {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func hashText(text string) Identity { return Identity(maphash.String(seed, text)) }

// Source gives the identity of an unknown that comes from outside the template, such as a parameter or an export.
// The path must name the same thing in every version of the template.
func Source(path ...string) Identity {
	var identity Identity
	for _, key := range path {
		identity = identity.Within(key)
	}
	return identity
}

// Within goes one key further along a source's path.
func (i Identity) Within(key string) Identity { return combine(tagSource, i, hashText(key)) }

// At goes to a numbered part of a source.
func (i Identity) At(index int) Identity { return combine(tagIndex, i, Identity(index)) }

// WithIdentity gives a copy of an unknown that has an identity. It gives any other value as it is.
func (v *Value) WithIdentity(identity Identity) *Value {
	if v.State != Unknown || v.Unknown.Identity == identity {
		return v
	}
	identified := v.CopyUnknown()
	identified.Unknown.Identity = identity
	return identified
}

// ComputedBy identifies an unknown as the result of an operation, unless it has an identity or an operand has none.
func (v *Value) ComputedBy(op Op, operands ...*Value) *Value {
	if v.State != Unknown || v.Identity() != 0 {
		return v
	}
	identity := Identity(op)
	for _, operand := range operands {
		next := operand.Identity()
		if next == 0 {
			return v
		}
		identity = combine(tagComputed, identity, next)
	}
	return v.WithIdentity(identity)
}

// Identity gives a key that two values share exactly when they are Same. It is zero for a value that holds a failure, or an
// unknown whose source is not known. The value may be nil, which counts as absent.
func (v *Value) Identity() Identity {
	switch {
	case v == nil || v.State == Absent:
		return combine(tagAbsent, 0, 0)
	case v.State == Failed:
		return 0
	case v.State == Unknown:
		return v.unknownIdentity()
	case v.Kind == List:
		return listIdentity(v.Items)
	case v.Kind == Map:
		return mapIdentity(v.Fields)
	case v.Kind == Any:
		return combine(tagNull, 0, 0)
	default:
		return combine(tagScalar, hashText(v.Text), 0)
	}
}

func (v *Value) unknownIdentity() Identity {
	parts := v.Unknown.Parts
	switch {
	case v.Unknown.Identity != 0 || len(parts) == 0:
		return v.Unknown.Identity
	case len(parts) == 1:
		return parts[0].Identity()
	}
	// The known parts are hashed as one stream, so it does not matter where the text was cut.
	var hash maphash.Hash
	hash.SetSeed(seed)
	for _, part := range parts {
		if part.State == Known {
			hash.WriteString(part.Text)
			continue
		}
		if part.Unknown.Identity == 0 {
			return 0
		}
		gap := [9]byte{0xff} // UTF-8 has no such byte.
		binary.LittleEndian.PutUint64(gap[1:], uint64(part.Unknown.Identity))
		hash.Write(gap[:])
	}
	return Identity(hash.Sum64())
}

func listIdentity(items []*Value) Identity {
	identity := combine(tagList, 0, 0)
	for _, item := range items {
		next := item.Identity()
		if next == 0 {
			return 0
		}
		identity = combine(tagList, identity, next)
	}
	return identity
}

func mapIdentity(fields []Field) Identity {
	// A sum does not depend on the order of the keys.
	var sum Identity
	for _, field := range fields {
		next := field.Value.Identity()
		if next == 0 {
			return 0
		}
		sum += combine(tagField, hashText(field.Key), next)
	}
	return combine(tagMap, sum, 0)
}
