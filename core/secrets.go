package core

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cfnplay/cfnplay/core/check"
	"github.com/cfnplay/cfnplay/core/eval"
	"github.com/cfnplay/cfnplay/core/finding"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/core/syntax"
	"github.com/cfnplay/cfnplay/core/template"
)

// Secrets finds what must stay out of a link or a draft. Where it cannot tell, as in a half-typed declaration, it leaves the value out.
func (e *Engine) Secrets(in Input) (Secrets, error) {
	in.Within = nil
	root, err := e.deployment(in)
	if err != nil {
		return Secrets{}, err
	}
	s := &secretSweep{Secrets: Secrets{Stack: in.Stack}, root: root, plainKeys: map[string]bool{}}
	if err := s.sweep(root, in.Stack.Resources); err != nil {
		return Secrets{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(in.Stack.Parameters)) {
		if parameter := root.Find(template.Parameters, name); parameter == nil || parameter.Parameter.NoEcho || parameter.Entry.IsOpaque() {
			s.leaveOut("parameter "+name, "parameters", name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(in.Stack.SSM)) {
		if s.mayBeSecure(key) {
			s.leaveOut("SSM parameter "+key, "ssm", key)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(in.Stack.Secrets)) {
		s.leaveOut("secret "+id, "secrets", id)
	}
	s.InText = place(s.reports, placing{ranges: true})
	return s.Secrets, e.missingSchemas(in)
}

type secretSweep struct {
	Secrets
	root      *eval.Evaluator
	reports   []check.Report
	plainKeys map[string]bool
	// hidesStored is set if a template can read Parameter Store as a secret.
	hidesStored bool
}

func (s *secretSweep) leaveOut(what string, slot ...string) {
	s.Stack, s.LeftOut = s.Stack.Without(slot), append(s.LeftOut, what)
}

func (s *secretSweep) mayBeSecure(key string) bool {
	return s.hidesStored && (!s.plainKeys[key] || slices.ContainsFunc(s.reports, func(report check.Report) bool {
		return strings.Contains(report.Stack.Written.Doc.Text, "ssm-secure:"+key)
	}))
}

// sweep goes through one stack, and those that the stack file nests in it.
func (s *secretSweep) sweep(current *eval.Evaluator, mocks map[string]stack.Resource) error {
	s.reports = append(s.reports, check.Report{Stack: current, Findings: writtenSecrets(current)})
	s.hidesStored = s.hidesStored || strings.Contains(current.Written.Doc.Text, "ssm-secure")
	for _, result := range current.Results {
		s.hidesStored = s.hidesStored || result.Parameter != nil && result.Parameter.FromSSM && result.Value.HoldsSecret()
		for _, key := range result.PlainSSMKeys {
			s.plainKeys[key] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(mocks)) {
		resource := current.Find(template.Resources, id)
		for _, name := range slices.Sorted(maps.Keys(mocks[id].Attributes)) {
			if isSecretAttribute(resource, name) {
				s.leaveOut("attribute "+id+"."+name, current.Slot(id, "attributes", name)...)
			}
		}
		if resource != nil && mocks[id].Ref != "" && resource.Properties().Get(resource.NameProperty()) != nil && resource.Properties().Get(resource.NameProperty()).HoldsSecret() {
			s.leaveOut("physical id of "+id, current.Slot(id, "ref")...)
		}
		if mocks[id].Template == "" && len(mocks[id].Resources) == 0 {
			continue
		}
		child, err := current.Descend([]string{id})
		if err == nil {
			err = s.sweep(child, mocks[id].Resources)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isSecretAttribute(resource *eval.Result, name string) bool {
	if resource == nil || resource.Schema == nil || resource.Schema.AnyAttribute {
		return check.NamesPassword(name) || strings.HasSuffix(name, "Secret") || strings.HasSuffix(name, "Token")
	}
	if output, isOutput := strings.CutPrefix(name, "Outputs."); isOutput && resource.Child != nil {
		result := resource.Child.Find(template.Outputs, output)
		return result != nil && result.Value.HoldsSecret()
	}
	return resource.Read(name).HoldsSecret()
}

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
	slices.SortFunc(spans, func(a, b syntax.Span) int { return a.Start() - b.Start() })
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
