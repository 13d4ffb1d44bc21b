package eval

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/value"
)

// resolveDynamic resolves the dynamic references in an evaluated value. The path leads to it from its entry, without
// list indexes, and site is the nearest enclosing value that is written in this entry.
func (w *walker) resolveDynamic(v *value.Value, path []string, site *value.Value) *value.Value {
	if site.Step == nil || site.At.Contains(v.At) {
		site = v
	}
	resolved := v
	change := func() *value.Value {
		if resolved == v {
			resolved = v.Copy()
			resolved.Items, resolved.Fields = slices.Clone(v.Items), slices.Clone(v.Fields)
		}
		return resolved
	}
	for i, item := range v.Items {
		if inner := w.resolveDynamic(item, path, site); inner != item {
			change().Items[i] = inner
		}
	}
	for i, field := range v.Fields {
		if inner := w.resolveDynamic(field.Value, append(path, field.Key), site); inner != field.Value {
			change().Fields[i].Value = inner
		}
	}
	if v.State == value.Unknown || v.IsText() {
		resolved = w.resolveText(v, path, site)
	}
	if hasChoices(v) {
		return w.resolveChoices(v, resolved, path, site)
	}
	return resolved
}

func (w *walker) resolveChoices(v, general *value.Value, path []string, site *value.Value) *value.Value {
	choices, changed := slices.Clone(v.Unknown.Choices), general != v
	for i, choice := range choices {
		outer := w.environment
		w.assume(choice)
		choices[i].Value = w.resolveDynamic(choice.Value, path, site)
		w.environment = outer
		changed = changed || choices[i].Value != choice.Value
	}
	if !changed || general.State != value.Unknown {
		return general
	}
	return withChoices(general, choices, v.Unknown.Exhaustive)
}

// gapMark stands for an unknown part while a text is searched for references. No template can hold it.
const gapMark = "\xff"

// markGaps gives a scalar's text with a gapMark for each unknown part, and those parts. It gives nothing for an unknown that
// cannot hold a reference.
func markGaps(v *value.Value) (text string, gaps []*value.Value) {
	if v.State != value.Unknown || !slices.ContainsFunc(v.Unknown.Parts, func(part *value.Value) bool { return strings.Contains(part.Text, "{") }) {
		return v.Text, nil
	}
	var marked strings.Builder
	for _, part := range v.Unknown.Parts {
		marked.WriteString(part.Text)
		if part.State == value.Unknown {
			marked.WriteString(gapMark)
			gaps = append(gaps, part)
		}
	}
	return marked.String(), gaps
}

// resolveText replaces each reference in a scalar, of which parts may be unknown.
func (w *walker) resolveText(v *value.Value, path []string, site *value.Value) *value.Value {
	text, gaps := markGaps(v)
	if !strings.Contains(text, "resolve:") {
		return v
	}
	if strings.Contains(text, "{{ resolve:") {
		w.failOnType(InvalidDynamicReference.At(site.At, "With a space after {{ this is not a dynamic reference, and stays as text.").As(finding.Warning))
	}
	var parts []*value.Value
	keep := func(plain string) {
		for i, piece := range strings.Split(plain, gapMark) {
			if i > 0 && len(gaps) > 0 {
				parts, gaps = append(parts, gaps[0]), gaps[1:]
			}
			parts = append(parts, &value.Value{Kind: value.String, Text: piece, Origin: v.Origin, Sensitive: v.Sensitive})
		}
	}
	found := false
	for {
		before, body, after, more := cutDynamicReference(text)
		if !more {
			break
		}
		keep(before)
		key := value.Text(body, v.Origin)
		operands := []*value.Value{key}
		if unknowns := min(strings.Count(body, gapMark), len(gaps)); unknowns > 0 {
			operands = append(operands, gaps[:unknowns]...)
			key, gaps = value.UnknownLike(value.String, gaps[0]), gaps[unknowns:]
			key.Text = body
		}
		key.Sensitive = v.Sensitive
		// A version or a JSON key tells unknowns apart too, so the identity comes from the whole reference.
		part := w.dynamicValue(key, path, site).WithIdentity(0).ComputedBy(value.OpDynamicReference, operands...)
		w.produce(1, len(part.Text))
		parts, text, found = append(parts, part), after, true
	}
	if !found {
		return v
	}
	keep(text)
	return w.recordCall(value.Concat(parts...), v.Node, v.At, &value.Step{Op: value.OpDynamicReference, From: []*value.Value{v}, At: site.At})
}

// dynamicValue resolves one reference. Its text is what follows "{{resolve:", and has gap marks if it is unknown.
func (w *walker) dynamicValue(text *value.Value, path []string, site *value.Value) *value.Value {
	outer := w.invented
	defer func() { w.invented = outer }()
	w.invented = text.Origin == value.Invented
	reference, message := parseDynamicReference(text.Text)
	secure := reference.service != "ssm"
	switch {
	case text.State == value.Unknown && strings.Contains(reference.service, gapMark):
		return value.UnknownLike(value.String, text).Marked(true)
	case message != "" && text.State == value.Known:
		return w.fail(InvalidDynamicReference.At(site.At, message))
	}
	if !w.console {
		if f, misplaced := misplacedReference(reference.service, w.out.Entry, path, site.At); misplaced {
			w.failOnType(f)
			if reference.service == "secretsmanager" && path[0] != "Properties" {
				return value.Derive(text, func(body string) string { return "{{resolve:" + body + "}}" })
			}
		}
	}
	key := &value.Value{Kind: value.String, Text: reference.key, Origin: text.Origin, Sensitive: text.Sensitive}
	var v *value.Value
	switch {
	case text.State == value.Unknown:
		v = value.UnknownLike(value.String, text)
	case reference.service == "ssm":
		v = w.storedParameter(key)
	case reference.service == "ssm-secure":
		v = w.secureParameter(key)
	default:
		v = w.secret(key, reference.jsonKey, site)
	}
	return v.Marked(secure || v.Sensitive)
}

func (w *walker) secret(id *value.Value, jsonKey string, site *value.Value) *value.Value {
	w.noteStoreRead(secretSlot(id.Text, jsonKey), id)
	text, mocked := w.Stack.Secret(id.Text)
	mocked = mocked && w.Mode != Check
	if mocked && jsonKey != "" {
		var exists bool
		text, mocked, exists = stack.SecretField(text, jsonKey)
		if !exists {
			key := &value.Value{Kind: value.String, Text: jsonKey, Sensitive: id.Sensitive}
			w.invented = false
			return w.fail(InvalidDynamicReference.At(site.At, "The mock of this secret is not a JSON object with the key "+key.Quote()+"."))
		}
	}
	if mocked {
		return value.Text(text, value.Given)
	}
	unknown := unmocked(id, "the secret", "secrets")
	if !id.Sensitive {
		unknown.Unknown.Slot = secretSlot(id.Text, jsonKey)
	}
	return unknown
}
