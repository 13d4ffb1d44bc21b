package check

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// yamlTraps reports nulls, and numbers that YAML reads in another base.
func yamlTraps(p *entryPass) {
	if len(p.Entry.Oddities) == 0 {
		return
	}
	values := textValues(p.Result)
	for _, oddity := range p.Entry.Oddities {
		source := strings.TrimLeft(oddity.Value.Span.Source(), "+-")
		switch {
		case oddity.Value.Kind == syntax.Null:
			p.null(oddity)
		case slices.Contains(values, oddity.Value):
			// misreadParameters reports these.
		case len(source) > 1 && source[0] == '0' && source[1] != '.' && source[1] != 'x', strings.Contains(source, ":"):
			p.misread(oddity.Value, p.Parameter != nil && p.Parameter.NoEcho, quote(oddity.Value))
		}
	}
}

func (p *entryPass) null(pair syntax.Pair) {
	span := pair.Value.Span
	if pair.Key != nil {
		span = walk.ValueSpan(pair)
	}
	switch key, body := pair.Key.Literal(), p.Entry.Body; {
	case pair.Value == body, key == "Value" && p.Entry.Section == template.Outputs:
		// These have rules of their own.
	case p.Entry.Replaced, key == "Properties" && pair.Value == body.Get(key):
		// SAM drops nulls, and a resource may have no properties.
	default:
		p.flag(emptyValue, span, "This has no value. AWS may refuse a null: give it a value, or remove it.")
	}
}

// keepsText reports an unquoted scalar, where text is wanted, which YAML turns into other text.
func (p *entryPass) keepsText(node *syntax.Node) {
	if isMisread(node) {
		p.misread(node, false, quote(node))
	}
}

func isMisread(node *syntax.Node) bool {
	return (node.Is(syntax.Bool) || node.Is(syntax.Number)) && !strings.EqualFold(node.Text, node.Span.Source())
}

const quoteLabel = "Put it in quotes"

func quote(node *syntax.Node) *syntax.Fix {
	return syntax.Replace(quoteLabel, node.Span, `"`+node.Span.Source()+`"`)
}

func (p *pass) misread(node *syntax.Node, isSecret bool, fix *syntax.Fix) {
	switch written := node.Span.Source(); {
	case p.Document.Format == syntax.JSON || strings.ContainsAny(written, "*!&"):
	case isSecret:
		p.flag(misreadScalar, node.Span, "Without quotes YAML does not read this as the text that is written.")
	default:
		p.Report(misreadScalar.At(node.Span, "Without quotes YAML reads "+written+" as "+node.Text+", and that is what AWS gets.").WithFix(fix))
	}
}

// quotedCall reports a short form that quotes have made into text.
func (p *entryPass) quotedCall(v *value.Value, at walk.Cursor) bool {
	if !strings.HasPrefix(v.Text, "!") {
		return false
	}
	tag, rest, _ := strings.Cut(v.Text, " ")
	if tag != "!Ref" && tag != "!GetAtt" || v.Sensitive || !at.IsLiteral(v) || !p.isTemplateName(rest, p.Entry) {
		return false
	}
	f := quotedFunction.At(at.Span, "In quotes, "+tag+" is plain text and not a function.")
	if p.Template.Doc.Format != syntax.JSON && template.IsAlphanumeric(rest, ".:") {
		f.Fix = syntax.Replace("Remove the quotes", at.Span, v.Text)
	}
	p.ReportAt(at, v, f)
	return true
}
