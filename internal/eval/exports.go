package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Imports gives the value that another stack exports under a name, or nil. The name is a Pattern. It is asked again at
// every update, and an entry that imports is evaluated again when it gives another *Value.
type Imports func(name string) *value.Value

// Import is one call of Fn::ImportValue.
type Import struct {
	// Name may be partly or wholly unknown.
	Name          *value.Value
	IsConditional bool
}

// importLookup is one question to Imports, and its answer.
type importLookup struct {
	name  string
	found *value.Value
}

// Export is an output that other stacks can import.
type Export struct {
	// Name may be partly or wholly unknown.
	Name *value.Value
	// Value stays the same *Value for as long as Output stays the same result.
	Value  *value.Value
	Output *Result
	// Evaluator is that of the root stack or the nested one that has the output.
	Evaluator *Evaluator
}

// Exports lists what the stack exports, and then what the stacks nested in it do.
func (e *Evaluator) Exports() []Export {
	var exports []Export
	for _, output := range e.Section(template.Outputs) {
		if name, v := output.Value.Get("Export", "Name"), output.Value.Get("Value"); name != nil && v != nil && !output.Dropped() {
			exports = append(exports, Export{name, v, output, e})
		}
	}
	for _, resource := range e.Section(template.Resources) {
		if resource.Child != nil {
			exports = append(exports, resource.Child.Exports()...)
		}
	}
	return exports
}

// imported gives the export of a name. The stack file's text outranks the exporting stack's value, but takes its
// secrecy and meaning.
func (w *walker) imported(name *value.Value) *value.Value {
	var given *value.Value
	pattern := name.Text
	if name.State == value.Unknown {
		given, pattern = value.UnknownLike(value.String, name), Pattern(name)
	} else {
		given = w.fromStackFile(w.Stack.Exports, name, "the export", "exports")
	}
	if w.Imports == nil {
		return given
	}
	exported := w.Imports(pattern)
	w.out.importLookups = append(w.out.importLookups, importLookup{pattern, exported})
	if exported == nil {
		return given
	}
	v := given.Copy()
	switch {
	case given.State == value.Known:
	case exported.IsText():
		v = selected(value.Text(exported.Text, max(exported.Origin, value.Given)), name)
	case exported.State == value.Unknown && !name.Sensitive:
		v = importedUnknown(exported, given, name)
	}
	v = v.Marked(v.Sensitive || exported.ContainsSecret())
	v.Meaning = exported.Meaning
	return v
}

// importedUnknown keeps the known parts of another stack's unknown. The rest points to the export's slot in this stack's file.
func importedUnknown(exported, unmocked, name *value.Value) *value.Value {
	parts := slices.Clone(exported.Unknown.Parts)
	if len(parts) == 0 {
		parts = []*value.Value{exported}
	}
	for i, part := range parts {
		if part.State == value.Known {
			parts[i] = value.Text(part.Text, max(part.Origin, value.Given))
			continue
		}
		// The other stack's parameters and resources may have the same names as this one's.
		parts[i] = value.UnknownLike(value.String, unmocked).ComputedBy(value.OpImportValue, name, part)
		parts[i].Unknown.Reason = "in the stack that exports it, " + part.Unknown.Reason
	}
	return value.Concat(parts...)
}
