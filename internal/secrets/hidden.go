package secrets

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Hidden is the parts of a template's text that no diagnostic may repeat: all that could be a secret parameter's value,
// however ill-formed.
type Hidden struct {
	template *template.Template
	// parts are in order, and do not overlap.
	parts []part
}

// part is a half-open range of bytes in the template's text.
type part struct{ start, end int }

// HiddenIn finds what to hide in a template.
func HiddenIn(t *template.Template) Hidden {
	var spans []syntax.Span
	unread := len(t.Doc.Errors) > 0
	for _, declaration := range secretDeclarations(t) {
		for _, pair := range declaration.Value.Pairs {
			if !MayHoldValue(pair.Key.Text) {
				continue
			}
			// YAML takes a value that starts with "&" for an anchor, and leaves a null.
			spans, unread = append(spans, pair.Value.Span), unread || pair.Value.Kind == syntax.Null
			// Between braces, what follows a comma in a value reads as another key.
			if declaration.Value.Style == syntax.Flow && template.MeantParameterKey(pair.Key.Text) == "" {
				spans = append(spans, pair.Key.Span)
			}
		}
	}
	if unread {
		spans = append(spans, guessSecrets(t.Doc.Root.Span)...)
	}
	var parts []part
	for _, span := range spans {
		if span.Len() > 0 {
			parts = append(parts, part{t.Doc.Start(span), t.Doc.End(span)})
		}
	}
	return Hidden{t, joined(parts)}
}

// joined sorts parts, and makes one of those that overlap.
func joined(parts []part) []part {
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.start, b.start) })
	var apart []part
	for _, p := range parts {
		if last := len(apart) - 1; last >= 0 && p.start < apart[last].end {
			apart[last].end = max(apart[last].end, p.end)
		} else {
			apart = append(apart, p)
		}
	}
	return apart
}

// Overlaps tells whether any of a span is hidden.
func (h Hidden) Overlaps(span syntax.Span) bool { return h.textAt(span) != "" }

// textAt gives the first hidden part that a span overlaps, or "".
func (h Hidden) textAt(span syntax.Span) string {
	doc := h.template.Doc
	i, _ := slices.BinarySearchFunc(h.parts, doc.Start(span)+1, func(p part, offset int) int { return cmp.Compare(p.end, offset) })
	if i == len(h.parts) || h.parts[i].start >= doc.End(span) {
		return ""
	}
	return doc.Text[h.parts[i].start:h.parts[i].end]
}

// Repeats tells whether a text is taken from what is hidden at a span.
func (h Hidden) Repeats(span syntax.Span, text string) bool {
	hidden := h.textAt(span)
	// The rest of a minified template can be one part, so only the text near the span is searched.
	if len(hidden) > len(span.Source())+mostSearched {
		hidden = span.Source()
	}
	return hidden != "" && !slices.Contains(template.ParameterKeys, text) && strings.Contains(hidden, text)
}

const mostSearched = 1000

var quotedText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })

// Message masks what a message about a span quotes of the hidden text. A quoted character, such as ":", is about the notation.
func (h Hidden) Message(span syntax.Span, message string) string {
	if !h.Overlaps(span) {
		return message
	}
	return quotedText().ReplaceAllStringFunc(message, func(quoted string) string {
		text, err := strconv.Unquote(quoted)
		if err == nil && len(strings.TrimSpace(text)) > 1 && h.Repeats(span, strings.TrimSuffix(text, "…")) {
			return value.Mask
		}
		return quoted
	})
}

// MaskedText is the template's text with what is hidden, and written passwords, starred out byte for byte.
func (h Hidden) MaskedText() string {
	doc, parts := h.template.Doc, slices.Clone(h.parts)
	for _, secret := range Written(h.template) {
		parts = append(parts, part{doc.Start(secret.Span), doc.End(secret.Span)})
	}
	if len(parts) == 0 {
		return doc.Text
	}
	masked := []byte(doc.Text)
	for _, p := range joined(parts) {
		for i := p.start; i < p.end; i++ {
			if masked[i] != '\n' {
				masked[i] = '*'
			}
		}
	}
	return string(masked)
}
