package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/expand"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// ExpandOptions says which deployment the transforms run for, and how to write the result.
type ExpandOptions struct {
	// Stack gives the region and the parameters, some of which the transforms read.
	Stack stack.Stack
	// StackPath is the logical ids that lead to the nested stack to expand. It is empty for the root.
	StackPath []string
	// ShowSensitive keeps the defaults of secret parameters.
	ShowSensitive bool
	// Format is YAML unless it is set.
	Format Format
	// Excerpts asks for the source text of each diagnostic.
	Excerpts bool
}

// ExpandResult is a template after its transforms.
type ExpandResult struct {
	// Diagnostics is the template's errors. If there are any, the expansion may lack parts.
	Diagnostics []Diagnostic `json:"diagnostics"`
	Template    string       `json:"template"`
	// Generated lists the resources that a transform has made or changed, in the order of Template.
	Generated []GeneratedResource `json:"generated"`
}

// GeneratedResource leads from a resource of the expanded template to the text that causes it.
type GeneratedResource struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	// GeneratedFrom is the logical id of the SAM resource that causes it. It is empty for one that only a loop makes.
	GeneratedFrom string `json:"generatedFrom,omitempty"`
	// Range is that of its id in the expanded template, and SourceRange that of its cause in the written one.
	Range       Range `json:"range"`
	SourceRange Range `json:"sourceRange"`
}

// Expand writes the template with its loops and SAM's resources expanded, as CloudFormation processes it. Functions stay as they are.
func (d *Document) Expand(ctx context.Context, options ExpandOptions) (ExpandResult, error) {
	reports, err := d.inner().Analyze(ctx, workspace.Deployment(options.Stack, true))
	if err != nil {
		return ExpandResult{}, err
	}
	evaluator, err := reports[0].Evaluator.Descend(options.StackPath)
	if err != nil {
		return ExpandResult{}, err
	}
	how, err := writeOptions(evaluator.Written.Doc, cmp.Or(options.Format, YAML))
	if err != nil {
		return ExpandResult{}, err
	}
	// A transform does not respell a Fn::GetAtt that is written as text.
	how.IsData = options.Format == JSON
	text, generated := writeExpanded(evaluator, expand.Template(evaluator, options.ShowSensitive), how)
	for i, report := range reports {
		reports[i].Findings = slices.DeleteFunc(slices.Clone(report.Findings), func(f finding.Finding) bool { return f.Severity != finding.Error })
	}
	return ExpandResult{diagnose(reports, detail{excerpts: options.Excerpts}), text, generated}, nil
}

// writeExpanded writes an expanded template, and says where each resource that a transform has made comes to be.
func writeExpanded(evaluator *eval.Evaluator, root *syntax.Node, how write.Options) (string, []GeneratedResource) {
	generated, resources, inWritten := []GeneratedResource{}, root.Get(template.Resources.String()), locate.In(evaluator.Written.Doc)
	// keys holds the byte offsets of each generated resource's id.
	var keys [][2]int
	how.OnKey = func(owner, key *syntax.Node, from, to int) {
		if owner != resources {
			return
		}
		if entry := evaluator.Template.Find(template.Resources, key.Text); entry != nil && (entry.Source != "" || entry.Looped) {
			generated = append(generated, GeneratedResource{ID: entry.Name, Type: entry.Type, GeneratedFrom: entry.Source, SourceRange: inWritten.RangeOf(entry.Key.Span)})
			keys = append(keys, [2]int{from, to})
		}
	}
	text := how.Write(root)
	lines := syntax.NewLines(text)
	for i, key := range keys {
		generated[i].Range = Range{From: lines.UTF16(key[0]), To: lines.UTF16(key[1])}
	}
	return text, generated
}
