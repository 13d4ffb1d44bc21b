package mock

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

const (
	digits       = "0123456789"
	smallLetters = "abcdefghijklmnopqrstuvwxyz"
	capitals     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// generate makes up what AWS would. The index tells apart the random pieces of one recipe.
func (r *Resource) generate(p *piece, in *recipe, index int) *value.Value {
	if !r.stack.Invent {
		later := r.generatedLater(in)
		later.Unknown.Identity, later.Unknown.Generated = r.identity(in.key, index), r.isUnique(p, in)
		return later
	}
	var made *value.Value
	switch p.generator {
	case "revision":
		made = value.Text(strconv.Itoa(1+r.generation), value.Invented)
	case "zone":
		made = value.Derive(r.stack.part(regionKey), func(region string) string {
			zones := schemas.RegionInfo(region).Zones
			return zones[r.generation%len(zones)]
		})
	default:
		made = value.Derive(r.stack.part(stackNameKey), func(stackName string) string {
			random := r.randomFor(stackName, in.key, index)
			if p.kind == namePiece {
				return p.style.generate(random, stackName, r.id)
			}
			return random.draw(p.generator, p.length)
		})
	}
	if made.State == value.Known {
		made.Origin = value.Invented
	}
	return made
}

// wholeValue is the index of a value that is not one piece of a recipe.
const wholeValue = -1

// identity says which unknown a piece of a recipe is, in this version of the template and in the next.
func (r *Resource) identity(k key, index int) value.Identity {
	return r.source().Within(k.name).At(index)
}

// source is what the identities of all the resource's unknowns start from.
func (r *Resource) source() value.Identity {
	return value.Source(r.stack.Slot...).Within("mocks").Within(r.id).At(r.generation)
}

// isUnique tells whether a piece is a name or an id that AWS makes up for the resource, which no other value can equal.
func (r *Resource) isUnique(p *piece, in *recipe) bool {
	const shortestUnique = 6
	switch {
	case !r.hasSchema():
		return false
	case p.kind == namePiece:
		// A derived name may be set by a property that was not recognised.
		return r.listedRecipe(in.key) != nil || r.schema.NameProperty() != ""
	default:
		return in.owner == refKey && (p.length >= shortestUnique || p.generator == "uuid" || p.generator == "ec2Id")
	}
}

// seededRandom gives the same texts whenever it is seeded alike.
type seededRandom struct{ source *rand.PCG }

// randomFor is seeded with nothing that an edit to the resource's properties can change.
func (r *Resource) randomFor(stackName string, recipeKey key, index int) seededRandom {
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(stackName + "\x00" + r.id + "\x00" + recipeKey.name))
	return seededRandom{rand.NewPCG(seed.Sum64(), uint64(r.generation)<<32|uint64(index))}
}

func (s seededRandom) below(limit int) int { return int(s.source.Uint64() % uint64(limit)) }

func (s seededRandom) text(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[s.below(len(alphabet))]
	}
	return string(text)
}

func (s seededRandom) hex(length int) string { return s.text(digits+"abcdef", length) }

// draw gives "" for a generator that does not exist.
func (s seededRandom) draw(generator string, length int) string {
	switch generator {
	case "hex":
		return s.hex(length)
	case "ec2Id":
		return "0" + s.hex(16)
	case "uuid":
		return s.hex(8) + "-" + s.hex(4) + "-4" + s.hex(3) + "-" + s.text("89ab", 1) + s.hex(3) + "-" + s.hex(12)
	case "digits":
		return s.text(digits[1:], 1) + s.text(digits, max(0, length-1))
	case "octet":
		return strconv.Itoa(4 + s.below(250))
	case "lowercase":
		return s.text(smallLetters+digits, length)
	case "uppercase":
		return s.text(capitals+digits, length)
	case "alphanumeric":
		return s.text(capitals+smallLetters+digits, length)
	case "timestamp":
		return fmt.Sprintf("2025-01-01T%02d:%02d:%02d.%03d", s.below(24), s.below(60), s.below(60), s.below(1000))
	default:
		return ""
	}
}

// generatedLater stands for what AWS will generate in a recipe.
func (r *Resource) generatedLater(in *recipe) *value.Value {
	if r.lacksSlot {
		return value.NewUnknown(value.String, r.id, "AWS generates "+r.id)
	}
	if in == r.recipe(nameKey) {
		return r.unknown(value.String, in.owner, r.id, "AWS generates the name of "+r.id)
	}
	if in.owner != refKey {
		return r.decidedLater(value.String, in.owner)
	}
	noun := "id"
	if meaning := r.recipe(refKey).meaning(); meaning != nil && meaning.Form != value.Other {
		noun = meaning.Form.Noun()
	}
	return r.unknown(value.String, refKey, r.id, "AWS generates the "+noun+" of "+r.id)
}

func (r *Resource) decidedLater(kind value.Kind, attribute key) *value.Value {
	label := r.label(attribute)
	return r.unknown(kind, attribute, label, "AWS decides "+label+" during deployment")
}

func (r *Resource) label(k key) string {
	if k == refKey {
		return r.id
	}
	return r.id + "." + k.name
}

// unknown makes a value that the stack file can give as Ref or as an attribute.
func (r *Resource) unknown(kind value.Kind, k key, label, reason string) *value.Value {
	slot := append(make([]string, 0, len(r.stack.Slot)+4), r.stack.Slot...)
	if k == refKey {
		slot = append(slot, "resources", r.id, "ref")
	} else {
		slot = append(slot, "resources", r.id, "attributes", k.name)
	}
	unknown := value.NewUnknown(kind, label, reason, slices.Clip(slot)...)
	unknown.Unknown.Identity = r.source().Within(k.name).Within(label)
	return unknown
}
