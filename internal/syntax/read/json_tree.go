package read

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/diagnose"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// jsonBuilder makes a tree with the span of each value. It takes what encoding/json does, and trailing commas, which it reports.
// The library's own tokenizer gives offsets too, but allocates several times for each token.
type jsonBuilder struct {
	builder
	offset int
	// isMalformed is set at the first mistake, after which the tree is of no use.
	isMalformed bool
	// Members wait here until their list or map closes and its size is known.
	waiting []*syntax.Node
}

// EncodedJSON makes a tree of what a program has encoded, for the write package. No limit on the length of the text applies.
func EncodedJSON(data []byte) (*syntax.Node, error) {
	c := &syntax.Chunk{Text: string(data)}
	b := jsonBuilder{builder: builder{chunk: c, text: c.Text}}
	root := b.value(0)
	if b.err == nil && !b.isWhole() {
		return nil, errors.New("it is not JSON")
	}
	return root, b.err
}

// isWhole tells whether all of the text has been read, with no mistake.
func (b *jsonBuilder) isWhole() bool {
	return !b.isMalformed && b.peek() == 0 && b.offset == len(b.text)
}

// peek passes white space, and gives the byte after it.
func (b *jsonBuilder) peek() byte {
	b.offset = scan.SkipSpace(b.text, b.offset)
	return scan.At(b.text, b.offset)
}

// accept passes a byte if it comes next.
func (b *jsonBuilder) accept(c byte) bool {
	if b.peek() != c {
		return false
	}
	b.offset++
	return true
}

func (b *jsonBuilder) member(depth int) syntax.Pair {
	if b.peek() == '"' {
		if key := b.value(depth); b.accept(':') {
			return syntax.Pair{Key: key, Value: b.value(depth)}
		}
	}
	b.isMalformed = true
	return syntax.Pair{}
}

func (b *jsonBuilder) value(depth int) *syntax.Node {
	if len(b.nodes) == 0 {
		b.reserveMore()
	}
	first := b.peek()
	start := b.offset
	switch first {
	case '{', '[':
		return b.collection(depth + 1)
	case '"':
		text := b.string()
		return b.node(syntax.String, syntax.DoubleQuoted, text, start, b.offset)
	}
	b.offset = scan.JSONWordEnd(b.text, start)
	kind, text := syntax.Number, b.text[start:b.offset]
	switch text {
	case "true", "false":
		kind = syntax.Bool
	case "null":
		kind, text = syntax.Null, ""
	default:
		b.isMalformed = b.isMalformed || (!scan.IsDigits(text) || first == '0') && !json.Valid([]byte(text))
	}
	return b.node(kind, syntax.Plain, text, start, b.offset)
}

// reserveMore makes room for the rest of the text, taking it to be as dense as what has been read.
func (b *jsonBuilder) reserveMore() {
	const sparseBytesPerNode, least, most = 48, 3, 4096
	bytesPerNode := sparseBytesPerNode
	if b.weight.nodes > 0 {
		bytesPerNode = 1 + b.offset/b.weight.nodes
	}
	count := min(least+(len(b.text)-b.offset)/bytesPerNode, most)
	b.nodes = make([]syntax.Node, count)
	if len(b.pairs) < count/2 {
		b.pairs = make([]syntax.Pair, count/2+least)
	}
}

// string reads the string that opens at the offset. One that is more than plain ASCII is left to the library.
func (b *jsonBuilder) string() string {
	source, start := b.text, b.offset
	end := start + 1
	for end < len(source) && isPlainInString[source[end]] {
		end++
	}
	if scan.At(source, end) == '"' {
		b.offset = end + 1
		return source[start+1 : end]
	}
	var text string
	b.offset, _ = scan.JSONStringEnd(source, start)
	if quoted := source[start:b.offset]; json.Unmarshal([]byte(quoted), &text) != nil || !utf8.ValidString(quoted) {
		b.isMalformed = true
	}
	return text
}

var isPlainInString = func() (table [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()

func (b *jsonBuilder) collection(depth int) *syntax.Node {
	start, base := b.offset, len(b.waiting)
	n, closer := b.node(syntax.List, syntax.Flow, "", start, start), scan.Closer(b.text[start])
	if depth > syntax.MaxDepth {
		b.err = errTooDeep
		return n
	}
	b.offset++
	for isClosed := b.accept(closer); !isClosed; isClosed = b.closes(closer) {
		if closer == ']' {
			item := b.value(depth)
			b.waiting = append(b.waiting, item)
		} else {
			pair := b.member(depth)
			b.waiting = append(b.waiting, pair.Key, pair.Value)
		}
		if b.weight.nodes > syntax.MaxNodes {
			b.err = errManyNodes
		}
		if b.err != nil || b.isMalformed {
			return n
		}
	}
	n.Span = b.chunk.Span(start, b.offset)
	members := b.waiting[base:]
	b.waiting = b.waiting[:base]
	if closer == ']' {
		n.Items = append(take(&b.items, len(members)), members...)
		return n
	}
	pairs := take(&b.pairs, len(members)/2)
	for i := 0; i < len(members); i += 2 {
		pairs = append(pairs, syntax.Pair{Key: members[i], Value: members[i+1]})
	}
	n.Kind, n.Pairs = syntax.Map, b.dropDuplicates(pairs)
	return n
}

// closes reads what follows a member, and tells whether that ends its list or map.
func (b *jsonBuilder) closes(closer byte) bool {
	if !b.accept(',') {
		b.isMalformed = !b.accept(closer)
		return true
	}
	comma := b.offset - 1
	if !b.accept(closer) {
		return false
	}
	b.add(*diagnose.TrailingComma(b.chunk, comma))
	return true
}
