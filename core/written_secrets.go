package core

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/core/check"
	"github.com/cfnplay/cfnplay/core/eval"
	"github.com/cfnplay/cfnplay/core/finding"
	"github.com/cfnplay/cfnplay/core/syntax"
	"github.com/cfnplay/cfnplay/core/template"
)

// writtenSecrets marks the secrets in a template's own text: NoEcho defaults, and passwords that are written out.
func writtenSecrets(current *eval.Evaluator) []finding.Finding {
	var findings []finding.Finding
	note := func(node *syntax.Node, message string) {
		if node.IsScalar() && node.Kind != syntax.Bool && node.Text != "" && !strings.Contains(node.Text, "{{resolve:") {
			findings = append(findings, finding.New("W2501", node.Span, message))
		}
	}
	for _, parameter := range current.Section(template.Parameters) {
		if parameter.Parameter.NoEcho || check.NamesPassword(parameter.Entry.Name) {
			note(parameter.Parameter.Default, "The default of the secret parameter "+parameter.Entry.Name+" is part of the template's text.")
		}
	}
	var search func(node *syntax.Node)
	search = func(node *syntax.Node) {
		for _, item := range node.Items {
			search(item)
		}
		for _, pair := range node.Pairs {
			if check.NamesPassword(pair.Key.Text) || pair.Key.Text == "SecretString" {
				branches := pair.Value.Get("Fn::If").Elements()
				for _, written := range append(slices.Clip(branches[min(1, len(branches)):]), pair.Value) {
					note(written, pair.Key.Text+" is written in plain text.")
				}
			}
			search(pair.Value)
		}
	}
	for _, resource := range current.Written.Entries[template.Resources] {
		search(resource.Body)
	}
	return findings
}

// maskSecrets gives a template's text with its written secrets starred out, each character where it was.
func maskSecrets(current *eval.Evaluator) string {
	doc := current.Written.Doc
	var spans []syntax.Span
	for _, secret := range writtenSecrets(current) {
		spans = append(spans, secret.Span)
	}
	for _, parameter := range current.Section(template.Parameters) {
		if allowed := parameter.Entry.Body.Get("AllowedValues"); allowed != nil && parameter.Parameter.NoEcho {
			spans = append(spans, allowed.Span)
		}
	}
	if slices.ContainsFunc(doc.Problems, func(problem syntax.Problem) bool { return problem.Kind <= syntax.DuplicateKey }) {
		spans = append(spans, unreadSecrets(doc.Root)...)
	}
	sort.SliceStable(spans, func(i, j int) bool { return spans[i].Start() < spans[j].Start() })
	var masked strings.Builder
	done := 0
	for _, span := range spans {
		start := max(span.Start(), done)
		if start >= span.End() {
			continue
		}
		masked.WriteString(doc.Text[done:start])
		for line := range strings.Lines(doc.Text[start:span.End()]) {
			content := strings.TrimSuffix(line, "\n")
			masked.WriteString(strings.Repeat("*", utf8.RuneCountInString(content)) + line[len(content):])
		}
		done = span.End()
	}
	return masked.String() + doc.Text[done:]
}

// unreadSecrets guesses, in text that the tree does not wholly cover, that whatever follows Default or Password on a line is secret.
func unreadSecrets(root *syntax.Node) []syntax.Span {
	var spans []syntax.Span
	text, offset := root.Span.Source(), 0
	keys := []string{"Password"}
	if strings.Contains(text, "NoEcho") {
		keys = append(keys, "Default")
	}
	for line := range strings.Lines(text) {
		for _, key := range keys {
			if _, rest, found := strings.Cut(strings.TrimSuffix(line, "\n"), key); found {
				end := offset + len(strings.TrimSuffix(line, "\n"))
				spans = append(spans, root.Span.Slice(end-len(strings.TrimLeft(rest, `"': `)), end))
			}
		}
		offset += len(line)
	}
	return spans
}
