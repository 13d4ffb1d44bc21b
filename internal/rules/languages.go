package rules

import (
	"github.com/cfnplay/cfnplay/internal/language"
	"github.com/cfnplay/cfnplay/internal/rule"
)

// reportSyntaxError marks a parser's syntax error, if there is one, within the value that has the text.
func reportSyntaxError(p *rule.Pass, v rule.Value, text, what string, mistake *language.SyntaxError) {
	if mistake != nil {
		p.Report(v.SliceOutline(text, mistake.From, mistake.To), "AWS refuses this %s. %s", rule.Message(what), rule.Message(mistake.Reason))
	}
}

// readDocument gives a document that may be written as JSON in a text, and reports one that does not parse.
func readDocument(p *rule.Pass, v rule.Value, what string) rule.Value {
	if v.IsScalar() {
		if text := v.Outline(); !v.IsJSON() {
			reportSyntaxError(p, v, text, what, language.CheckJSON(text))
		}
	}
	return v.JSON()
}
