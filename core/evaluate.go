package core

import (
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/given"
	"github.com/cfnplay/cfnplay/internal/locate"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// expressionFile labels the diagnostics of EvalOptions.Expr.
const expressionFile = "<expression>"

// Deployment is the inputs and mocks of one deployment.
type Deployment struct {
	Stack stack.Stack
	// Plan leaves unknown what AWS would generate, where the default invents it.
	Plan bool
}

func (d Deployment) inputs() workspace.Inputs { return workspace.Deployment(d.Stack, d.Plan) }

// EvalOptions is what an evaluation depends on besides the template.
type EvalOptions struct {
	Deployment
	// ShowSensitive gives secrets in the clear. Messages never show them.
	ShowSensitive bool
	// Expr is a YAML expression to evaluate in the stack.
	Expr string
	// Excerpts asks for the source text of each diagnostic.
	Excerpts bool
}

// EvalResult is one deployment of a template. What a false condition drops is absent.
type EvalResult struct {
	Diagnostics []Diagnostic `json:"diagnostics"`
	StackValues
	// Value is that of EvalOptions.Expr.
	Value Value `json:"value,omitzero"`
}

// StackValues is what the entries of one stack come to.
type StackValues struct {
	Conditions Section[Value]    `json:"conditions"`
	Resources  Section[Resource] `json:"resources"`
	Outputs    Section[Output]   `json:"outputs"`
}

// Resource is a resource as it would be deployed.
type Resource struct {
	Type                string `json:"type"`
	Ref                 Value  `json:"ref"`
	Properties          Value  `json:"properties"`
	DeletionPolicy      Value  `json:"deletionPolicy,omitzero"`
	UpdateReplacePolicy Value  `json:"updateReplacePolicy,omitzero"`
	// DependsOn is a list, even where the template names one resource.
	DependsOn Value `json:"dependsOn,omitzero"`
	Metadata  Value `json:"metadata,omitzero"`
	// GeneratedFrom is the SAM resource that causes it.
	GeneratedFrom string `json:"generatedFrom,omitempty"`
	// MayExist is set under an unknown condition.
	MayExist bool `json:"mayExist,omitempty"`
	// StackValues is set for a nested stack whose template is at hand.
	*StackValues
}

// Output is an output as AWS would give it.
type Output struct {
	Value Value `json:"value"`
	// Export is the name under which it is exported.
	Export Value `json:"export,omitzero"`
	// Invented is set if part of the value is a mock.
	Invented bool `json:"invented,omitempty"`
	// MayExist is set under an unknown condition.
	MayExist bool `json:"mayExist,omitempty"`
}

// Evaluate gives the values of one deployment, and what would stop it.
func (d *Document) Evaluate(ctx context.Context, options EvalOptions) (EvalResult, error) {
	reports, err := d.analyze(ctx, options.Deployment)
	if err != nil {
		return EvalResult{}, err
	}
	if err := d.addCertainErrors(ctx, reports, options.Stack, nil); err != nil {
		return EvalResult{}, err
	}
	root := reports[0].Evaluator
	reports[0].Findings = slices.Concat(reports[0].Findings, root.MissingValues())
	export := exporter{reveal: options.ShowSensitive}
	result := EvalResult{Diagnostics: diagnose(reports, detail{excerpts: options.Excerpts}), StackValues: export.stack(root)}
	if options.Expr == "" {
		return result, nil
	}
	expression, err := workspace.EvaluateExpression(root, options.Expr)
	if err != nil {
		return EvalResult{}, err
	}
	result.Value = export.value(expression.Value)
	in := diagnoser{Locator: locate.In(expression.Doc), file: expressionFile}
	for _, f := range expression.Findings {
		diagnostic := in.diagnostic(&f)
		diagnostic.Excerpt = excerptOf(in.Doc.Text, in.Doc.Start(f.Span), in.Doc.End(f.Span))
		result.Diagnostics = append(result.Diagnostics, diagnostic)
	}
	return result, nil
}

// analyze gives what would stop one deployment, and what its stack file gives to no effect.
func (d *Document) analyze(ctx context.Context, deployment Deployment) ([]check.Report, error) {
	reports, err := d.inner().Analyze(ctx, deployment.inputs())
	for i, report := range reports {
		reports[i].Findings = slices.Concat(report.Findings, given.Findings(report.Evaluator))
	}
	return reports, err
}

// exporter turns the evaluator's results into the API's.
type exporter struct{ reveal bool }

func (x exporter) value(v *value.Value) Value { return Value{v, x.reveal} }

func (x exporter) stack(evaluator *eval.Evaluator) StackValues {
	return StackValues{
		Conditions: sectionOf(evaluator.Section(template.Conditions), func(condition *eval.Result) Value { return x.value(condition.Value) }),
		Resources:  sectionOf(evaluator.Section(template.Resources), x.resource),
		Outputs:    sectionOf(evaluator.Section(template.Outputs), x.output),
	}
}

func sectionOf[T any](results []*eval.Result, body func(*eval.Result) T) Section[T] {
	section := make(Section[T], 0, len(results))
	for _, result := range results {
		if !result.Dropped() {
			section = append(section, Entry[T]{result.Entry.Name, body(result)})
		}
	}
	return section
}

func (x exporter) resource(result *eval.Result) Resource {
	body := x.value(result.Value)
	resource := Resource{
		Type: result.Entry.Type, Ref: x.value(result.Read("")), Properties: x.value(result.PropertiesOrEmpty()),
		DeletionPolicy: body.Get("DeletionPolicy"), UpdateReplacePolicy: body.Get("UpdateReplacePolicy"),
		DependsOn: body.Get("DependsOn"), Metadata: body.Get("Metadata"),
		GeneratedFrom: result.Entry.Source, MayExist: result.Guard != nil,
	}
	if one := resource.DependsOn.inner; one.IsText() {
		resource.DependsOn = x.value(value.ListOf([]*value.Value{one}, value.Template))
	}
	if result.Child != nil {
		resource.StackValues = new(x.stack(result.Child))
	}
	return resource
}

func (x exporter) output(result *eval.Result) Output {
	v := result.OutputValue()
	return Output{
		Value: x.value(v), Export: x.value(result.Value.Get("Export", "Name")),
		Invented: v.State == value.Known && v.Origin == value.Invented, MayExist: result.Guard != nil,
	}
}
