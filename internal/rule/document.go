package rule

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
	"github.com/cfnplay/cfnplay/internal/value"
)

// gapMark surrounds the number of an unknown part while a text is parsed. It is one of Unicode's noncharacters.
const gapMark = "\uFDD0"

// deepestDocument keeps parsing within WebAssembly's stack.
const deepestDocument = 100

// extent is a range of bytes in the written text.
type extent struct{ from, to int }

// document is a parsed JSON text. Its root is nil if the text does not parse.
type document struct {
	root *value.Value
	// values says where each value starts in the written text, and keys where its key is.
	values, keys map[*value.Value]extent
	// source finds those in the template.
	source syntax.TextMap
	// skipsSyntax is set if an unknown part has known text that JSON could take for syntax, such as an ARN outside quotes.
	skipsSyntax bool
}

// documentParser reads JSON in which marks stand for the unknown parts.
type documentParser struct {
	*document
	// marked is the text to parse, and offset how much of it has been read.
	marked    string
	offset    int
	gaps      []*value.Value
	sensitive bool
	// written is the text in the template, and searched how much of it lies before the current token.
	written  string
	searched int
}

func parseDocument(text *value.Value, written string) *document {
	p := &documentParser{
		document:  &document{values: map[*value.Value]extent{}, keys: map[*value.Value]extent{}},
		sensitive: text.Sensitive, written: written,
	}
	if p.markGaps(text) && json.Valid([]byte(p.marked)) {
		p.root = p.value(0)
	}
	return p.document
}

// markGaps writes the text with a mark for each unknown part. One that stands outside a string becomes a string.
func (p *documentParser) markGaps(text *value.Value) bool {
	parts := []*value.Value{text}
	if text.State == value.Unknown {
		parts = partsWithReferences(text)
	}
	var marked strings.Builder
	inString, escaped := false, false
	for _, part := range parts {
		if strings.Contains(part.Text, gapMark) {
			return false
		}
		if part.IsExact() {
			marked.WriteString(part.Text)
			for _, c := range []byte(part.Text) {
				inString, escaped = inString != (c == '"' && !escaped), c == '\\' && !escaped
			}
			continue
		}
		p.skipsSyntax = p.skipsSyntax || mayHoldSyntax(part, inString)
		mark := gapMark + strconv.Itoa(len(p.gaps)) + gapMark
		if !inString {
			mark, part = `"`+mark+`"`, value.NewUnknown(value.Any, "JSON", "a variable gives this part of the document")
		}
		marked.WriteString(mark)
		p.gaps = append(p.gaps, part)
	}
	p.marked = marked.String()
	return true
}

// mayHoldSyntax tells whether the known text of an unknown could do more than fill a string.
func mayHoldSyntax(unknown *value.Value, inString bool) bool {
	isSpecial := func(c rune) bool { return !inString || c == '"' || c == '\\' || c < ' ' }
	return unknown.Unknown != nil && slices.ContainsFunc(unknown.Unknown.Parts, func(part *value.Value) bool { return strings.ContainsFunc(part.Text, isSpecial) })
}

// partsWithReferences is a text's parts, in which a reference that is partly known, such as an ARN, is one part again.
func partsWithReferences(text *value.Value) []*value.Value {
	references := map[*value.Value][]*value.Value{}
	for _, input := range ingredients(text) {
		if input.State == value.Unknown && len(input.Unknown.Parts) > 0 {
			references[input.Unknown.Parts[0]] = append(references[input.Unknown.Parts[0]], input)
		}
	}
	var parts []*value.Value
	for rest := text.Unknown.Parts; len(rest) > 0; {
		part, length := rest[0], 1
		for _, reference := range references[rest[0]] {
			if own := reference.Unknown.Parts; len(own) <= len(rest) && slices.Equal(own, rest[:len(own)]) {
				part, length = reference, len(own)
			}
		}
		parts, rest = append(parts, part), rest[length:]
	}
	return parts
}

// tokenStart passes the white space, commas and colons between two tokens.
func tokenStart(text string, offset int) int {
	for offset < len(text) && (text[offset] <= ' ' || text[offset] == ',' || text[offset] == ':') {
		offset++
	}
	return offset
}

// next reads a token of text that is known to be valid, and finds it in the written text.
func (p *documentParser) next() (token string, at extent) {
	start := tokenStart(p.marked, p.offset)
	if p.marked[start] == '"' {
		p.offset, _ = scan.JSONStringEnd(p.marked, start)
	} else {
		p.offset = max(scan.JSONWordEnd(p.marked, start), start+1)
	}
	token = strings.TrimRight(p.marked[start:p.offset], "\r")
	// Only separators lie between two tokens, so the next one starts after those, whatever variables it holds.
	from := tokenStart(p.written, p.searched)
	length := writtenLength(p.written[from:], token)
	if length == 0 {
		// A variable has put in more than one token, so the two texts no longer run side by side.
		p.written, p.searched = "", 0
		return token, extent{}
	}
	p.searched = from + length
	return token, extent{from, p.searched}
}

// writtenLength is the length of the token at the start of a written text, or 0 if that cannot be this token.
func writtenLength(written, token string) int {
	switch {
	case strings.HasPrefix(written, token):
		return len(token)
	case strings.HasPrefix(written, "${") && !strings.ContainsAny(token[:1], "{}[]"):
		return strings.IndexByte(written, '}') + 1
	case strings.HasPrefix(written, `"`) && token[0] == '"':
		if end, closed := scan.JSONStringEnd(written, 0); closed {
			return end
		}
	}
	return 0
}

// value gives nil if the document is nested too deeply, or has a key that is not known.
func (p *documentParser) value(depth int) *value.Value {
	token, at := p.next()
	var v *value.Value
	switch token[0] {
	case '{', '[':
		v = &value.Value{}
		if depth == deepestDocument || !p.members(v, token == "{", depth) {
			return nil
		}
	case '"':
		v = p.text(scan.JSONString(token))
	case 't', 'f':
		v = value.Boolean(token == "true", value.Template)
	case 'n':
		v = &value.Value{Text: token}
	default:
		v = &value.Value{Kind: value.Number, Text: token, Sensitive: p.sensitive}
	}
	p.values[v] = at
	return v
}

func (p *documentParser) members(v *value.Value, isMap bool, depth int) bool {
	v.Kind = value.List
	if isMap {
		v.Kind = value.Map
	}
	for !p.isAtEnd() {
		var name string
		var keyAt extent
		if isMap {
			name, keyAt = p.next()
			name = scan.JSONString(name)
		}
		member := p.value(depth + 1)
		switch {
		case member == nil || strings.Contains(name, gapMark):
			return false
		case isMap:
			v.Fields, p.keys[member] = append(v.Fields, value.Field{Key: name, Value: member}), keyAt
		default:
			v.Items = append(v.Items, member)
		}
	}
	p.next()
	return true
}

func (p *documentParser) isAtEnd() bool {
	p.offset = tokenStart(p.marked, p.offset)
	return p.marked[p.offset] == '}' || p.marked[p.offset] == ']'
}

// text puts the unknown parts back into a string.
func (p *documentParser) text(marked string) *value.Value {
	if !strings.Contains(marked, gapMark) {
		return &value.Value{Kind: value.String, Text: marked, Sensitive: p.sensitive && marked != ""}
	}
	var parts, gaps []*value.Value
	for i, piece := range strings.Split(marked, gapMark) {
		if gap, err := strconv.Atoi(piece); i%2 == 1 && err == nil && gap >= 0 && gap < len(p.gaps) {
			parts, gaps = append(parts, p.gaps[gap]), append(gaps, p.gaps[gap])
		} else if piece != "" {
			parts = append(parts, &value.Value{Kind: value.String, Text: piece, Sensitive: p.sensitive})
		}
	}
	if len(parts) == 1 && len(gaps) == 1 {
		return eval.Chosen(gaps[0]).Copy()
	}
	joined := value.Concat(parts...)
	if len(gaps) > 0 && joined.State == value.Unknown {
		joined.Step = &value.Step{Op: value.OpJoin, From: gaps}
	}
	return joined
}
