package read

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

func (b *yamlBuilder) scalar(y *yaml.Node, start int, isTagged bool) *syntax.Node {
	style, text := syntax.Plain, y.Value
	var end int
	switch {
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		style = syntax.DoubleQuoted
		if y.Style&yaml.SingleQuotedStyle != 0 {
			style = syntax.SingleQuoted
		}
		end, _ = scan.QuotedEnd(b.text, start)
		if end-start == len(text)+2 && b.text[start+1:end-1] == text {
			text = b.text[start+1 : end-1]
		}
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		style, end = syntax.Block, scan.BlockHeaderEnd(b.text, start)
		if content := b.lineAfter(b.text, end); strings.Trim(text, " \t\n") != "" {
			end = passContent(b.text, content, text)
		}
	case strings.HasPrefix(b.text[start:], text):
		end = start + len(text)
		text = b.text[start:end]
	default:
		end = passContent(b.text, start, text)
	}
	kind := syntax.String
	if style == syntax.Plain && !isTagged {
		written := text
		kind, text = syntax.ResolvePlain(written)
		if b.verbatim && kind != syntax.Null {
			text = written
		}
	}
	n := b.node(kind, style, text, start, end)
	if style == syntax.Plain && b.list != nil && b.flow == 0 {
		b.reportFoldedItems(n.Span)
	}
	if style == syntax.Plain && !b.isASCII {
		b.reportLookalike(n.Span)
	}
	return n
}

// passContent finds the end of a plain or block scalar, whose value differs from its source in white space alone.
func passContent(source string, offset int, value string) int {
	for i := range len(value) {
		if c := value[i]; c != ' ' && c != '\n' && c != '\t' {
			for offset < len(source) && source[offset] != c {
				offset++
			}
			offset++
		}
	}
	return min(offset, len(source))
}
