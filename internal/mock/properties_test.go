package mock

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// inputsOf lists the properties that a type's mocks read.
func inputsOf(schema *schemas.Resource) [][]string {
	var paths [][]string
	r := resourceOf(stackIn("us-east-1", true), schema.Type, nil, stack.Resource{})
	for _, key := range keysOf(schema) {
		read(r, key)
	}
	for _, done := range r.outcomes {
		for _, p := range piecesRead(done.recipe) {
			if p.kind == propertyPiece && !slices.ContainsFunc(paths, func(path []string) bool { return slices.Equal(path, p.path) }) {
				paths = append(paths, p.path)
			}
		}
	}
	return paths
}

func filled(schema *schemas.Resource, with func() *value.Value) *value.Value {
	properties := &value.Value{Kind: value.Map}
	for _, path := range inputsOf(schema) {
		set(properties, path, with())
	}
	return properties
}

func TestEveryAttributeHasTheRightKind(t *testing.T) {
	eachType(func(schema *schemas.Resource) {
		properties := filled(schema, func() *value.Value { return value.Text("7", value.Template) })
		for _, s := range []*Stack{stackIn("eu-west-1", true), stackIn("eu-west-1", false), anyStack()} {
			for _, properties := range []*value.Value{nil, properties} {
				r := resourceOf(s, schema.Type, properties, stack.Resource{})
				for _, key := range keysOf(schema) {
					got, want := read(r, key), value.String
					if key != "Ref" {
						want = kindOf(schema.Attribute(key).Shape)
					}
					switch {
					case key != "Ref" && r.isOpenEnded(key):
					case got.State > value.Unknown || want != value.Any && got.Kind != want && (want != value.Bool || properties == nil):
						t.Errorf("%s %s: got %s, which is not %s", schema.Type, key, got.Show(true), want.Noun())
					case isUnknown(got) && (got.Unknown.Label == "" || got.Unknown.Reason == ""):
						t.Errorf("%s %s: the unknown is not explained", schema.Type, key)
					case s.Invent && properties != nil && got.Some(isUnknown):
						t.Errorf("%s %s: got %s although every input is known", schema.Type, key, got.Show(true))
					case !s.Invent && got.Some(func(v *value.Value) bool { return v.Origin == value.Invented }):
						t.Errorf("%s %s: invented %s", schema.Type, key, got.Show(true))
					case got.IsText() && got.Text == "":
						t.Errorf("%s %s is empty", schema.Type, key)
					}
				}
			}
		}
	})
}

func TestValuesDependOnNeitherOrderNorOtherProperties(t *testing.T) {
	eachType(func(schema *schemas.Resource) {
		first := resourceOf(stackIn("us-east-1", true), schema.Type, nil, stack.Resource{})
		second := resourceOf(stackIn("us-east-1", true), schema.Type, propertiesOf("Unrelated=1"), stack.Resource{})
		keys := keysOf(schema)
		for _, key := range slices.Backward(keys) {
			read(second, key)
		}
		for _, key := range keys {
			if a, b := read(first, key), read(second, key); a.Show(true) != b.Show(true) || a.Show(true) != read(first, key).Show(true) {
				t.Errorf("%s %s: got %s, then %s", schema.Type, key, a.Show(true), b.Show(true))
			}
		}
	})
}

func TestSecretsStayMasked(t *testing.T) {
	eachType(func(schema *schemas.Resource) {
		for _, invent := range []bool{true, false} {
			with := func(secret string) *Resource {
				properties := filled(schema, func() *value.Value { return value.Text(secret, value.Given).Marked(true) })
				return resourceOf(stackIn("us-east-1", invent), schema.Type, properties, stack.Resource{})
			}
			one, other := with("quince"), with("walnut")
			for _, key := range keysOf(schema) {
				a, b := read(one, key), read(other, key)
				if a.Show(false) != b.Show(false) || isUnknown(a) && a.Unknown.Reason != b.Unknown.Reason {
					t.Errorf("%s %s: %s gives the secret away", schema.Type, key, a.Show(false))
				}
				if listed := schema.Attribute(key); listed != nil && listed.Secret && !a.ContainsSecret() {
					t.Errorf("%s %s is not sensitive", schema.Type, key)
				}
			}
		}
	})
}

func TestKnowingMoreChangesNothingKnown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"true", "default", "network", "internal", "postgres", "CLOUDFRONT", "arn:aws:x:us-east-1:1:event-bus/b", "Name", ""}
	maybeAbsent := value.NewUnknown(value.String, "If", "a condition is unknown")
	maybeAbsent.Unknown.Choices = []value.Choice{{Value: value.NoValue}}
	eachType(func(schema *schemas.Resource) {
		paths := inputsOf(schema)
		for round := range 2 + 6*min(len(paths), 5) {
			before, after := &value.Value{Kind: value.Map}, &value.Value{Kind: value.Map}
			for _, path := range paths {
				text := value.Text(texts[random.IntN(len(texts))], value.Template)
				pair := [][2]*value.Value{
					{text, text}, {value.NoValue, value.NoValue}, {value.NewUnknown(value.String, "P", "it has no value"), text},
					{maybeAbsent, text}, {maybeAbsent, value.NoValue}, {value.Failure, value.Failure}, {value.ListOf(nil, 0), value.ListOf(nil, 0)},
				}[random.IntN(7)]
				set(before, path, pair[0])
				set(after, path, pair[1])
			}
			vague, exact := stackIn("us-west-2", round%2 == 0), stackIn("us-west-2", round%2 == 0)
			if round%4 > 1 {
				vague.Region, vague.Name = anyStack().Region, anyStack().Name
			}
			less, more := resourceOf(vague, schema.Type, before, stack.Resource{}), resourceOf(exact, schema.Type, after, stack.Resource{})
			for _, key := range keysOf(schema) {
				a, b := read(less, key), read(more, key)
				changed := !a.Some(isUnknown) && a.Show(true) != b.Show(true) || b.IsText() && !strings.HasPrefix(b.Text, a.Prefix())
				if changed || a.State > value.Unknown || a.Meaning != nil && (b.Meaning == nil || *a.Meaning != *b.Meaning) {
					t.Fatalf("%s %s: %s became %s when %s became %s", schema.Type, key, a.Show(true), b.Show(true), before.Show(true), after.Show(true))
				}
			}
		}
	})
}

// Another stack's physical id is what a user pastes in. The attributes must then be made from it.
func TestGivenRefComesBackUnchanged(t *testing.T) {
	eachType(func(schema *schemas.Resource) {
		real := stackIn("us-east-1", true)
		real.Name = value.Text("real", value.Given)
		source := resourceOf(real, schema.Type, nil, stack.Resource{})
		ref := source.Ref()
		if !ref.IsText() {
			return
		}
		r := resourceOf(stackIn("us-east-1", true), schema.Type, nil, stack.Resource{Ref: ref.Text})
		if got := r.Ref(); got.Text != ref.Text || got.Origin != value.Given {
			t.Errorf("%s: gave %s and got %s", schema.Type, ref.Text, got.Show(true))
		}
		for _, key := range keysOf(schema) {
			if was, got := read(source, key), read(r, key); strings.Contains(was.Text, ref.Text) && len(ref.Text) > 6 && !strings.Contains(got.Text, ref.Text) {
				t.Errorf("%s %s: %s lacks %s", schema.Type, key, got.Show(true), ref.Text)
			}
		}
	})
}

func BenchmarkCheckPath(b *testing.B) {
	s, properties := anyStack(), propertiesOf("Description=x")
	schema, _ := catalog.Lookup("AWS::IAM::Role")
	b.ReportAllocs()
	for b.Loop() {
		s.Resource("Runner", schema, schema.Type, properties, stack.Resource{}).Attribute("Arn")
	}
}
