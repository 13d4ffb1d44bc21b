package policy

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cfnplay/cfnplay/internal/value"
)

// symbol is one character, wildcard or unknown part of a text.
type symbol struct {
	kind      symbolKind
	character rune
	// identity says which unknown it is, and is zero if that is not known.
	identity value.Identity
}

type symbolKind uint8

const (
	literal symbolKind = iota
	// anyCharacter and anyText are the wildcards ? and *.
	anyCharacter
	anyText
	unknownText
	// generatedName is an unknown that AWS makes up for a new resource, so nothing else is equal to it.
	generatedName
)

func (s symbol) stretches() bool { return s.kind >= anyText }

func (s symbol) covers(other symbol) bool {
	switch s.kind {
	case literal:
		return s == other
	case anyCharacter:
		return other.kind == literal
	default:
		return s.identity != 0 && s.identity == other.identity
	}
}

// agrees tells whether two symbols can be one and the same character.
func (s symbol) agrees(other symbol) bool {
	return !s.stretches() && !other.stretches() && (s == other || s.kind == anyCharacter || other.kind == anyCharacter)
}

type symbols []symbol

func (s symbols) stretches() bool { return slices.ContainsFunc(s, symbol.stretches) }

func subjectSymbols(v *value.Value) symbols { return symbolsOf(v, appendLiterals) }

func patternSymbols(v *value.Value) symbols { return symbolsOf(v, appendPattern) }

func symbolsOf(v *value.Value, appendText func(symbols, string) symbols) symbols {
	parts := []*value.Value{v}
	if v.State == value.Unknown && v.Unknown.Parts != nil {
		parts = v.Unknown.Parts
	}
	length := 0
	for _, part := range parts {
		length += max(len(part.Text), 1)
	}
	text := make(symbols, 0, length)
	for _, part := range parts {
		switch {
		case part.IsExact():
			text = appendText(text, part.Text)
		case part.State == value.Unknown && part.Unknown.Generated && part.Identity() != 0:
			text = append(text, symbol{kind: generatedName, identity: part.Identity()})
		default:
			text = append(text, symbol{kind: unknownText, identity: part.Identity()})
		}
	}
	return text
}

// formSymbols reads each * as an unknown.
func formSymbols(form string) symbols {
	text := appendLiterals(make(symbols, 0, len(form)), form)
	for i := range text {
		if text[i].character == '*' {
			text[i] = symbol{kind: unknownText}
		}
	}
	return text
}

func appendLiterals(text symbols, characters string) symbols {
	for _, c := range characters {
		text = append(text, symbol{character: c})
	}
	return text
}

// appendPattern reads wildcards, and takes a policy variable such as ${aws:username} for an unknown.
func appendPattern(text symbols, pattern string) symbols {
	inVariable := false
	for i, c := range pattern {
		switch {
		case inVariable:
			inVariable = c != '}'
		case c == '$' && strings.HasPrefix(pattern[i:], "${"):
			text, inVariable = append(text, symbol{kind: unknownText}), true
		case c == '*':
			text = append(text, symbol{kind: anyText})
		case c == '?':
			text = append(text, symbol{kind: anyCharacter})
		default:
			text = append(text, symbol{character: c})
		}
	}
	return text
}

func (s symbols) has(kind symbolKind) bool {
	return slices.ContainsFunc(s, func(each symbol) bool { return each.kind == kind })
}

// lower changes the text to lower case.
func (s symbols) lower() symbols {
	for i := range s {
		s[i].character = unicode.ToLower(s[i].character)
	}
	return s
}

// arnFields gives an ARN's six fields, or nil if the text is not known to have them.
func (s symbols) arnFields() []symbols {
	const separators = 5
	fields := make([]symbols, 0, separators+1)
	for range separators {
		end := slices.Index(s, symbol{character: ':'})
		if end < 0 {
			return nil
		}
		fields, s = append(fields, s[:end]), s[end+1:]
	}
	if !slices.Equal(fields[0], appendLiterals(nil, "arn")) {
		return nil
	}
	return append(fields, s)
}
