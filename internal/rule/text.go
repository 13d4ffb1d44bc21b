package rule

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/arn"
	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Text is a scalar's text. It abandons the run if the value is not set: there is then nothing to judge. See Or.
func (v Value) Text() string {
	v, ok := v.narrow((*value.Value).IsExact)
	if !ok {
		return ""
	}
	v.noteSecret()
	return v.value.Text
}

// Number is Text for a number.
func (v Value) Number() float64 {
	number, isNumber := template.ParseNumber(v.Text())
	if !isNumber {
		v.abandon()
	}
	return number
}

// IsTrue tells whether the value is set, and true.
func (v Value) IsTrue() bool { return v.isBoolean("true") }

// IsFalse tells whether the value is set, and false.
func (v Value) IsFalse() bool { return v.isBoolean("false") }

func (v Value) isBoolean(truth string) bool {
	v, ok := v.narrow(func(v *value.Value) bool {
		return isAbsent(v) || v.IsExact() && (strings.EqualFold(v.Text, "true") || strings.EqualFold(v.Text, "false"))
	})
	return ok && strings.EqualFold(v.value.Text, truth)
}

// pieces is what is known of a text: the stretches between its unknown parts. A text that is wholly known has one.
// The first or the last is empty where the text starts or ends with an unknown.
type pieces []string

// piecesOf puts the pieces in the room that it is given, which may be nil.
func piecesOf(v *value.Value, room pieces) pieces {
	switch {
	case v.IsExact():
		return append(room[:0], v.Text)
	case v.State != value.Unknown || v.Unknown.Parts == nil:
		return append(room[:0], "", "")
	}
	known, start := room[:0], 0
	for i, part := range v.Unknown.Parts {
		if !part.IsExact() {
			known, start = append(known, textOf(v.Unknown.Parts[start:i])), i+1
		}
	}
	return append(known, textOf(v.Unknown.Parts[start:]))
}

func textOf(parts []*value.Value) string {
	switch len(parts) {
	case 0:
		return ""
	case 1:
		return parts[0].Text
	default:
		return value.Concat(parts...).Text
	}
}

// piecesOf is good until the next call.
func (p *Pass) piecesOf(v *value.Value) pieces {
	p.pieces = piecesOf(v, p.pieces)
	return p.pieces
}

func (p pieces) isWhole() bool { return len(p) == 1 }
func (p pieces) first() string { return p[0] }
func (p pieces) last() string  { return p[len(p)-1] }

// test answers a question about a text from its known pieces if it can. For a value that is not set the answer is no.
func (v Value) test(question func(pieces) (answer, sure bool)) bool {
	answer, pass := false, v.pass
	_, ok := v.narrow(func(v *value.Value) bool {
		if isAbsent(v) {
			answer = false
			return true
		}
		known, sure := pass.piecesOf(v), false
		answer, sure = question(known)
		return sure || known.isWhole()
	})
	return ok && answer
}

// Is tells whether the value is set, and is one of these texts.
func (v Value) Is(texts ...string) bool {
	return v.test(func(p pieces) (bool, bool) {
		couldBe := func(text string) bool { return strings.HasPrefix(text, p.first()) && strings.HasSuffix(text, p.last()) }
		return p.isWhole() && slices.Contains(texts, p.first()), !slices.ContainsFunc(texts, couldBe)
	})
}

// HasPrefix tells whether the value is set, and starts with a text. The rest of it may be unknown.
func (v Value) HasPrefix(prefix string) bool {
	return v.test(func(p pieces) (bool, bool) {
		has := strings.HasPrefix(p.first(), prefix)
		return has, has || !strings.HasPrefix(prefix, p.first())
	})
}

// HasSuffix tells whether the value is set, and ends with a text. The rest of it may be unknown.
func (v Value) HasSuffix(suffix string) bool {
	return v.test(func(p pieces) (bool, bool) {
		has := strings.HasSuffix(p.last(), suffix)
		return has, has || !strings.HasSuffix(suffix, p.last())
	})
}

// LongerThan tells whether the value is set, and has more than so many characters, however short its unknown parts are.
func (v Value) LongerThan(limit int) bool {
	return v.test(func(p pieces) (bool, bool) {
		longer := utf8.RuneCountInString(strings.Join(p, "")) > limit
		return longer, longer
	})
}

// Find gives the first character that meets a test, or "" if none does or the value is not set. The rest may be unknown.
func (v Value) Find(matches func(rune) bool) string {
	var found string
	has := v.test(func(p pieces) (bool, bool) {
		for _, r := range strings.Join(p, "") {
			if matches(r) {
				found = string(r)
				return true, true
			}
		}
		return false, false
	})
	if !has {
		return ""
	}
	v.current().noteSecret()
	return found
}

// Outline is the text with language.Unknown in the place of each unknown part, for a rule that parses what stands around those.
// It is the rule's duty to report nothing that this filler causes. A text with no known part abandons the run.
func (v Value) Outline() string {
	v, ok := v.narrow(hasKnownText)
	if !ok {
		return ""
	}
	v.noteSecret()
	return strings.Join(v.pass.piecesOf(v.value), language.Unknown)
}

func hasKnownText(v *value.Value) bool {
	return v.IsExact() || v.State == value.Unknown && slices.ContainsFunc(v.Unknown.Parts, func(part *value.Value) bool { return part.IsExact() && part.Text != "" })
}

// IsPartlyKnown tells whether the value is a text with both known and unknown parts. It never abandons the run.
func (v Value) IsPartlyKnown() bool {
	if !v.pass.isLive() {
		return false
	}
	current := v.current().value
	return current.State == value.Unknown && current.Unknown.Parts != nil
}

// Contains tells whether the value is set, and has a text within it. The rest of it may be unknown.
func (v Value) Contains(text string) bool { return v.ContainsAny(text) }

// ContainsAny tells whether the value is set, and has one of some texts within it. The rest of it may be unknown.
func (v Value) ContainsAny(texts ...string) bool {
	return v.test(func(p pieces) (bool, bool) {
		has := slices.ContainsFunc(p, func(piece string) bool {
			return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(piece, text) })
		})
		return has, has
	})
}

// IsARNOf tells whether the value is set, and is an ARN of one of some services, such as "sqs". All but its service may be unknown.
func (v Value) IsARNOf(services ...string) bool {

	return v.test(func(p pieces) (bool, bool) {
		parsed, _ := arn.Parse(strings.Join(p, language.Unknown))
		if parsed.Service == "" || strings.Contains(parsed.Service, language.Unknown) {
			return false, false
		}
		return slices.Contains(services, parsed.Service), true
	})
}
