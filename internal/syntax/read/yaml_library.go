package read

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

var errTextAfterEnd = errors.New("text after the end of the document")

// decodeYAML gives the root of a text's one document, or nil if it has none.
func decodeYAML(text string) (*yaml.Node, error) {
	if !utf8.ValidString(text) {
		// The library would take some such bytes for the mark of UTF-16.
		return nil, errors.New("invalid UTF-8")
	}
	root, err := decodeDocument(text)
	if err == nil {
		return root, nil
	}
	if respelled := respell(text); respelled != text {
		return decodeDocument(respelled)
	}
	return nil, err
}

func decodeDocument(text string) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, errTextAfterEnd
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return document.Content[0], nil
}

// respell rewrites the valid YAML that the library refuses as YAML with the same meaning that it accepts.
// Every node stays at its line and column, so the library's positions are right for the original.
func respell(text string) string {
	var out strings.Builder
	done, _ := scan.BodyStart(text)
	out.WriteString(strings.Replace(text[:done], "%YAML 1.2", "%YAML 1.1", 1))
	lexer := scan.NewLexer(text)
	lexer.SkipTo(done)
	for t := lexer.Next(); t.Kind != scan.EndToken; t = lexer.Next() {
		out.WriteString(text[done:t.From])
		switch source := text[t.From:t.To]; {
		case t.Kind == scan.QuotedToken && source[0] == '"':
			out.WriteString(withPlainSlashes(source))
		case t.Kind == scan.BlockToken:
			out.WriteString(withStatedIndent(source, lexer.Indent()))
		default:
			out.WriteString(source)
		}
		done = t.To
	}
	out.WriteString(text[done:])
	return out.String()
}

// withPlainSlashes replaces the escape \/ in a quoted scalar. Spaces after the closing quote make up for the loss in length.
func withPlainSlashes(quoted string) string {
	if !strings.Contains(quoted, `\/`) {
		return quoted
	}
	plain := strings.NewReplacer(`\\`, `\\`, `\/`, "/").Replace(quoted)
	lastLine := func(text string) int { return len(text) - scan.LineStart(text, len(text)) }
	return plain + strings.Repeat(" ", lastLine(quoted)-lastLine(plain))
}

// withStatedIndent adds the indentation to the header of a block scalar whose text starts with a tab,
// where the library cannot work it out. The block's key or dash is at the column outer.
func withStatedIndent(block string, outer int) string {
	header := scan.BlockHeaderEnd(block, 0)
	line := scan.NextLine(block, header)
	for scan.At(block, scan.SkipIndent(block, line)) == '\n' {
		line = scan.NextLine(block, line)
	}
	step := scan.IndentAt(block, line) - max(outer, 0)
	if scan.At(block, scan.SkipIndent(block, line)) != '\t' || step < 1 || step > 9 || strings.ContainsAny(block[:header], "0123456789") {
		return block
	}
	return block[:header] + strconv.Itoa(step) + block[header:]
}
