package view

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/assist"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

const (
	maxDiagnostics = 300
	// maxRows is above AWS's quota of 200 for each section.
	maxRows = 250
)

// Inspect gives all that the page shows for a text: the diagnostics of every stack, and the values of the one asked about.
func (v View) Inspect(ctx context.Context, options InspectOptions) (Inspection, error) {
	diagnostics, err := v.Document.Review(ctx, core.ReviewOptions{Deployment: v.Deployment, Regions: options.Regions, Limit: maxDiagnostics})
	if err != nil {
		return Inspection{}, err
	}
	root, evaluator, err := v.evaluate(ctx)
	if err != nil {
		return Inspection{}, err
	}
	everyScenario, err := v.document().Evaluate(ctx, workspace.Inputs{Mode: eval.Check, Stack: v.Stack, Regions: options.Regions})
	if err != nil {
		return Inspection{}, err
	}
	doc := evaluator.Written.Doc
	inspection := Inspection{Format: formatOf(doc), Indent: assist.IndentUnit(doc), Problems: diagnostics, Nested: nestedStacks(everyScenario, root, nil)}
	inspection.HasTransform = evaluator.Written.HasServerless || evaluator.Written.HasExtensions
	p := newPresenter(evaluator, v.ShowSensitive)
	for _, result := range firstRows(evaluator.Section(template.Parameters)) {
		inspection.Parameters = append(inspection.Parameters, p.parameterRow(result))
	}
	for _, result := range firstRows(evaluator.Section(template.Conditions)) {
		inspection.Conditions = append(inspection.Conditions, p.row(result, result.Value))
	}
	for _, result := range firstRows(evaluator.Section(template.Outputs)) {
		inspection.Outputs = append(inspection.Outputs, p.outputRow(result))
	}
	if v.Exporters != nil {
		inspection.Imports = v.importRows(p)
	}
	inspection.Resources, inspection.ResourceCount = p.resourceRows(options)
	inspection.Inline, inspection.Dropped = p.inlineValues(options.Viewport), p.droppedRanges(options.Viewport)
	return inspection, nil
}

func formatOf(doc *syntax.Document) core.Format {
	if doc.Format == syntax.JSON {
		return core.JSON
	}
	return core.YAML
}

func firstRows(results []*eval.Result) []*eval.Result { return results[:min(len(results), maxRows)] }

// nestedStacks appends the stacks within one, each before those that it nests. It takes that stack as it is in every
// scenario, and as it is in this deployment, where it may be nil.
func nestedStacks(evaluator, deployed *eval.Evaluator, nested []NestedStack) []NestedStack {
	var stacks []*eval.Result
	for _, resource := range evaluator.Section(template.Resources) {
		if resource.Entry.Type == eval.NestedStackType || resource.ChildFile != "" {
			stacks = append(stacks, resource)
		}
	}
	slices.SortStableFunc(stacks, func(a, b *eval.Result) int { return strings.Compare(a.Entry.Name, b.Entry.Name) })
	for _, resource := range stacks {
		if len(nested) >= maxRows {
			break
		}
		id := resource.Entry.Name
		row := NestedStack{StackPath: append(slices.Clip(evaluator.StackPath), id), HasTemplate: evaluator.Mocks(id).Template != ""}
		if url := resource.Entry.Body.Get("Properties", "TemplateURL"); url != nil {
			row.URL = url.Span.Source()
		}
		var deployedChild *eval.Evaluator
		if deployed != nil {
			if result := deployed.Find(template.Resources, id); result != nil {
				row.File, deployedChild = result.ChildFile, result.Child
			}
		}
		row.HasFile = row.File != "" || resource.ChildFile != ""
		nested = append(nested, row)
		if child := cmp.Or(resource.Child, deployedChild); child != nil {
			nested = nestedStacks(child, deployedChild, nested)
		}
	}
	return nested
}

func (p *presenter) row(result *eval.Result, v *value.Value) Row {
	entry := result.Entry
	row := Row{Name: entry.Name, Range: p.RangeOf(entry.Key.Span), Type: entry.Type, Description: entry.Body.Get("Description").Literal()}
	row.Exists, row.Condition = existenceOf(result), conditionOf(result)
	if result.Dropped() {
		v = value.NoValue
	}
	row.Value = p.show(v)
	return row
}

func existenceOf(result *eval.Result) Existence {
	switch {
	case result.Dropped():
		return LeftOut
	case result.Guard != nil:
		return MayExist
	default:
		return ""
	}
}

// conditionOf names the condition of a resource or an output, or gives "".
func conditionOf(result *eval.Result) string {
	if result.Exists == nil {
		return ""
	}
	return result.Entry.Body.Get("Condition").Literal()
}

func (p *presenter) outputRow(result *eval.Result) Row {
	row := p.row(result, result.OutputValue())
	if name := result.Value.Get("Export", "Name"); name != nil && !result.Dropped() {
		row.Export = new(p.show(name))
	}
	return row
}

func (p *presenter) parameterRow(result *eval.Result) ParameterRow {
	declared := result.Parameter
	row := ParameterRow{Row: p.row(result, result.Value), NoEcho: declared.NoEcho}
	isHidden := declared.NoEcho && !p.reveal
	switch {
	case declared.Default == nil:
	case isHidden:
		row.Default = new(value.Mask)
	default:
		row.Default = &declared.Default.Text
	}
	if !isHidden && !declared.IsList {
		row.Allowed = declared.Allowed
	}
	for _, f := range result.Findings {
		row.Error = f.Message
	}
	return row
}
