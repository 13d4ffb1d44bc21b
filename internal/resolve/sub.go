package resolve

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// sub gives a Sub's argument with the known variables filled in, from the value of each placeholder.
// It gives nil if the text is not written out, or was not evaluated.
func (r rewriter) sub(argument *syntax.Node, values []*value.Value) *syntax.Node {
	written, variables := template.SubArguments(argument)
	if !written.IsScalar() {
		return nil
	}
	var filled, plain strings.Builder
	kept, from := map[string]bool{}, 0
	for p, found := template.NextPlaceholder(written, 0); found; p, found = template.NextPlaceholder(written, p.To) {
		plain.WriteString(written.Text[from:p.From])
		from = p.To
		switch {
		case p.Escaped:
			plain.WriteString("${")
			continue
		case len(values) == 0:
			return nil
		case values[0].IsText() && r.canWrite(values[0]):
			plain.WriteString(values[0].Text)
		default:
			filled.WriteString(escape(plain.String()) + written.Text[p.From:p.To])
			plain.Reset()
			kept[p.Name.Text] = true
		}
		values = values[1:]
	}
	// After the last closing brace, "${" starts nothing, and an escape there would stay in the text.
	rest := plain.String() + written.Text[from:]
	end := strings.LastIndexByte(rest, '}') + 1
	filled.WriteString(escape(rest[:end]) + rest[end:])

	if variables != nil {
		variables = variables.Without(func(name string) bool { return !kept[name] })
	}
	if len(variables.Members()) == 0 {
		return text(filled.String())
	}
	return &syntax.Node{Kind: syntax.List, Items: []*syntax.Node{text(filled.String()), mapMembers(variables, r.required)}}
}

// escape keeps a Sub from reading variables in plain text.
func escape(plain string) string { return strings.ReplaceAll(plain, "${", "${!") }
