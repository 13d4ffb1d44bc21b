package rule

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/value"
)

// NamedLike lists the resources of a type whose name, in a property, may be what one of the texts ends with. Without a property
// that is their physical name. It goes by the last word alone, so that a rule need not compare each resource with all others.
func (s Survey) NamedLike(typeName, property string, texts ...*value.Value) []*eval.Result {
	key := question{typeName: typeName, path: property, byName: true}
	found := slices.Clip(s.answer(key))
	var words []string
	for _, text := range texts {
		key.resource = lastWord(text)
		if key.resource == "" {
			return s.OfType(typeName)
		}
		switch {
		case slices.Contains(words, key.resource):
			continue
		case len(found) == 0:
			// A rule asks again in each of its runs, so a long list must not be copied.
			found = slices.Clip(s.answer(key))
		default:
			found = append(found, s.answer(key)...)
		}
		words = append(words, key.resource)
	}
	return found
}

// EachNamedLike gives each resource that [Survey.NamedLike] lists in a run of its own.
func (p *Pass) EachNamedLike(typeName, property string, texts ...*value.Value) Resource {
	return p.openListed(OneOf(p, p.Survey().NamedLike(typeName, property, texts...)...))
}

// named groups the resources that have a name by its last word.
func (g *group) named(property string) map[string][]*eval.Result {
	if g.names[property] != nil {
		return g.names[property]
	}
	byWord := map[string][]*eval.Result{}
	for _, result := range g.results {
		name := result.Value
		for key := range strings.SplitSeq("Properties."+cmp.Or(property, result.NameProperty()), ".") {
			if name != nil && name.State == value.Known {
				name = name.Get(key)
			}
		}
		if name != nil && !isAbsent(name) {
			byWord[lastWord(name)] = append(byWord[lastWord(name)], result)
		}
	}
	if g.names == nil {
		g.names = map[string]map[string][]*eval.Result{}
	}
	g.names[property] = byWord
	return byWord
}

// lastWord gives a text's last run of letters and digits, in lower case, or "" if that is not known.
func lastWord(text *value.Value) string {
	ending := text.Text
	if !text.IsText() {
		ending = piecesOf(text, nil).last()
	}
	isSeparator := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	ending = strings.TrimRightFunc(ending, isSeparator)
	before := strings.TrimRightFunc(ending, func(c rune) bool { return !isSeparator(c) })
	if before == "" && !text.IsText() {
		return ""
	}
	return strings.ToLower(ending[len(before):])
}
