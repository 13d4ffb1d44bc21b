package mock

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// outcome is what a recipe came to.
type outcome struct {
	recipe  *recipe
	value   *value.Value
	meaning *value.Meaning
	// from lists the properties that went into the value.
	from []*value.Value
}

func (o *outcome) uses(properties ...*value.Value) {
	for _, property := range properties {
		if !slices.Contains(o.from, property) {
			o.from = append(o.from, property)
		}
	}
}

// run evaluates a recipe, once.
func (r *Resource) run(in *recipe) outcome {
	for _, done := range r.outcomes {
		if done.recipe == in {
			return done
		}
	}
	out := outcome{recipe: in}
	r.applyVariants(&out)
	if out.value.State == value.Unknown && out.value.Identity() == 0 {
		out.value = out.value.ComputedBy(value.OpMock, append(slices.Clip(out.from), r.recipeOperand(in))...)
	}
	if given := r.givenFor(in.key, out.value); given != out.value {
		out.value, out.from = given, nil
	}
	r.outcomes = append(r.outcomes, out)
	return out
}

// recipeOperand goes into an unknown's identity, to tell this recipe of this resource from every other.
func (r *Resource) recipeOperand(in *recipe) *value.Value {
	return value.NewUnknown(value.String, "", "").WithIdentity(r.identity(in.key, wholeValue))
}

func (r *Resource) applyVariants(out *outcome) {
	chosenBy := value.Template
	for i, variant := range out.recipe.variants {
		if variant.when != nil {
			met, subject := r.test(variant.when, out)
			if met == value.Maybe {
				out.value, out.meaning = value.UnknownLike(value.String, subject), sharedMeaning(out.recipe.variants[i:])
				// As with Fn::If, a secret in the condition does not make the result a secret.
				out.value.Sensitive = r.couldBeSecret(out, out.recipe.variants[i:])
				return
			}
			if variant.when.compares() && subject != nil {
				chosenBy = max(chosenBy, subject.Origin)
			}
			if met == value.No {
				continue
			}
		}
		out.value, out.meaning = r.fillVariant(variant, out), variant.meaning
		if variant.guess {
			out.value = r.asGuess(out.value, out.recipe)
		} else if chosenBy > out.value.Origin {
			out.value = out.value.Copy()
			out.value.Origin = chosenBy
		}
		return
	}
	out.value, out.meaning = r.generatedLater(out.recipe), out.recipe.meaning()
}

func (r *Resource) couldBeSecret(out *outcome, variants []*variant) bool {
	return r.hasSecrets() && slices.ContainsFunc(variants, func(v *variant) bool { return r.fillVariant(v, out).ContainsSecret() })
}

func (r *Resource) hasSecrets() bool { return r.properties != nil && r.properties.ContainsSecret() }

// asGuess makes sure that nothing rests on a value whose form is not certain.
func (r *Resource) asGuess(guess *value.Value, in *recipe) *value.Value {
	switch {
	case !r.stack.Invent:
		unknown := r.generatedLater(in).WithIdentity(0).ComputedBy(value.OpMock, guess, r.recipeOperand(in))
		unknown.Kind, unknown.Sensitive = guess.Kind, guess.ContainsSecret()
		unknown.Unknown.Generated = guess.State == value.Unknown && guess.Unknown.Generated && in == r.recipe(refKey)
		return unknown
	case guess.State == value.Unknown:
		return value.UnknownLike(guess.Kind, guess)
	default:
		return guess.Rewrite(func(v *value.Value) { v.Origin = value.Invented })
	}
}

func (r *Resource) test(c *condition, out *outcome) (value.Truth, *value.Value) {
	subject, mayBeAbsent := r.read(&c.subject, out, 0)
	switch {
	case subject == nil:
		return value.No, nil
	case mayBeAbsent:
		return value.Maybe, subject
	case !c.compares():
		return value.Yes, subject
	}
	text := strings.ToLower(subject.Prefix())
	switch {
	case slices.ContainsFunc(c.startsWith, func(prefix string) bool { return strings.HasPrefix(text, prefix) }):
		return value.Yes, subject
	case !subject.IsText():
		return value.Maybe, subject
	case slices.Contains(c.equals, text):
		return value.Yes, subject
	default:
		return value.No, subject
	}
}

func (r *Resource) fillVariant(v *variant, out *outcome) *value.Value {
	for _, path := range v.properties {
		// AWS takes an empty name as no name.
		if found, _ := r.readProperty(path, out); found != nil && (!found.IsText() || found.Text != "") {
			return applyEdits(found, v.propertyEdits)
		}
	}
	if !v.isList {
		return applyEdits(r.fill(v.patterns[0], out, 0), v.patternEdits)
	}
	const mostPieces = 100
	items := make([]*value.Value, len(v.patterns))
	for i, pattern := range v.patterns {
		items[i] = r.fill(pattern, out, i*mostPieces)
	}
	return value.ListOf(items, value.Template)
}

// fill numbers the pattern's pieces from firstIndex, so that each random one is drawn afresh.
func (r *Resource) fill(p *pattern, out *outcome, firstIndex int) *value.Value {
	var room [16]*value.Value
	parts := room[:0]
	for i := range p.pieces {
		found, _ := r.read(&p.pieces[i], out, firstIndex+i)
		if found == nil {
			found = r.undecidable(out.recipe, p.pieces[i].path, "is not set")
		}
		parts = append(parts, found)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return value.Concat(parts...)
}

// read gives a scalar, known or not, or nil for a property that is not set.
func (r *Resource) read(p *piece, out *outcome, index int) (found *value.Value, mayBeAbsent bool) {
	switch p.kind {
	case textPiece:
		return p.text, false
	case randomPiece, namePiece:
		return r.generate(p, out.recipe, index), false
	case keyPiece:
		return r.readKey(p.key, out), false
	default:
		return r.readProperty(p.path, out)
	}
}

func (r *Resource) readKey(k key, out *outcome) *value.Value {
	if k == logicalIDKey {
		return value.Text(r.id, value.Template)
	}
	if shared := r.stack.part(k); shared != nil {
		return r.givenFor(k, shared)
	}
	used := r.run(r.recipe(k))
	out.uses(used.from...)
	return used.value
}

func (r *Resource) readProperty(path []string, out *outcome) (found *value.Value, mayBeAbsent bool) {
	found, mayBeAbsent = r.property(path)
	if found == nil {
		return nil, false
	}
	out.uses(found)
	switch {
	case found.State == value.Failed:
		return r.undecidable(out.recipe, path, "has a mistake"), true
	case found.State == value.Unknown && (mayBeAbsent || !found.IsScalar()):
		return withoutChoices(value.String, found), mayBeAbsent
	case !found.IsScalar():
		return r.undecidable(out.recipe, path, "is not text"), false
	default:
		return found, false
	}
}

// withoutChoices gives an unknown that no longer lists what it can be. It is sensitive if any of that was.
func withoutChoices(kind value.Kind, unknown *value.Value) *value.Value {
	general := value.UnknownLike(kind, unknown)
	general.Unknown.Identity = unknown.Identity()
	for _, choice := range unknown.Choices() {
		general.Sensitive = general.Sensitive || choice.Value.ContainsSecret()
	}
	return general
}

func (r *Resource) undecidable(in *recipe, path []string, reason string) *value.Value {
	return r.unknown(value.String, in.owner, r.label(in.owner), strings.Join(path, ".")+" of "+r.id+" "+reason)
}

// property follows a path of keys and indexes. It gives nil where the property is not set, and stops at anything unknown or failed.
func (r *Resource) property(path []string) (found *value.Value, mayBeAbsent bool) {
	found = r.properties
	for _, key := range path {
		if found == nil || found.State == value.Absent {
			return nil, false
		}
		if found.State == value.Unknown {
			// A secret elsewhere in the unknown whole says nothing of this part.
			part := value.NewUnknown(value.Any, found.Unknown.Label, found.Unknown.Reason, found.Unknown.Slot...)
			return part.ComputedBy(value.OpMock, found, value.Text(strings.Join(path, "."), value.Template)), true
		}
		if found.State == value.Failed {
			return found, true
		}
		next := found.Get(key)
		if found.Kind == value.List {
			if index, err := strconv.Atoi(key); err == nil && 0 <= index && index < len(found.Items) {
				next = found.Items[index]
			}
		}
		if next == nil && found.Get("Fn::Transform") != nil {
			return value.NewUnknown(value.Any, r.id, "a macro may set "+key+" of "+r.id), true
		}
		found = next
	}
	if found == nil || found.State == value.Absent {
		return nil, false
	}
	return found, found.MayBeAbsent()
}
