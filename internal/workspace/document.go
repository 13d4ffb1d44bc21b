package workspace

import (
	"cmp"
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/secrets"
	"github.com/cfnplay/cfnplay/internal/template"
)

// Document is one version of a template. It never changes.
type Document struct {
	workspace *Workspace
	file      *file
	name      string
	template  *template.Template
}

// Inputs is what a document is evaluated against.
type Inputs struct {
	Mode  eval.Mode
	Stack stack.Stack
	// Regions is the regions that eval.Check considers.
	Regions []string
}

// Deployment gives the inputs of one deployment. A plan leaves unknown what AWS would generate.
func Deployment(given stack.Stack, plan bool) Inputs {
	if plan {
		return Inputs{Mode: eval.Plan, Stack: given}
	}
	return Inputs{Mode: eval.Mocked, Stack: given}
}

// Workspace is the workspace that opened the document.
func (d *Document) Workspace() *Workspace { return d.workspace }

// Name is the name under which the document was opened.
func (d *Document) Name() string { return d.name }

// Template is the document as it is written.
func (d *Document) Template() *template.Template { return d.template }

// Evaluate gives the root stack's evaluator, which is valid until a document of this name is next evaluated.
func (d *Document) Evaluate(ctx context.Context, inputs Inputs) (*eval.Evaluator, error) {
	s, err := d.update(ctx, inputs)
	if err != nil {
		return nil, err
	}
	return s.evaluator, nil
}

// EvaluateNested is Evaluate for the stack that some logical ids lead to.
func (d *Document) EvaluateNested(ctx context.Context, inputs Inputs, stackPath []string) (*eval.Evaluator, error) {
	root, err := d.Evaluate(ctx, inputs)
	if err != nil {
		return nil, err
	}
	return root.Descend(stackPath)
}

// Analyze evaluates the document and runs the rules. The root stack's report comes first.
func (d *Document) Analyze(ctx context.Context, inputs Inputs) ([]check.Report, error) {
	reports, err := d.runRules(ctx, inputs)
	if err != nil {
		return nil, err
	}
	for i := range reports {
		d.workspace.explainIndentation(ctx, &reports[i])
		if more := d.workspace.projectFindings(reports[i].Evaluator); len(more) > 0 {
			reports[i].Findings = slices.Concat(reports[i].Findings, more)
		}
	}
	return reports, ctx.Err()
}

func (d *Document) runRules(ctx context.Context, inputs Inputs) ([]check.Report, error) {
	s, err := d.update(ctx, inputs)
	if err != nil {
		return nil, err
	}
	return s.checker.Run(ctx, s.evaluator), ctx.Err()
}

func (d *Document) update(ctx context.Context, inputs Inputs) (*session, error) {
	s := &d.file.sessions[inputs.Mode]
	return s, d.updateSession(ctx, s, inputs)
}

func (d *Document) updateSession(ctx context.Context, s *session, inputs Inputs) error {
	first := cmp.Or(s.unmarked, s)
	if err := first.update(ctx, d, inputs); err != nil || inputs.Mode == eval.Check {
		return err
	}
	// Only a nested stack's template may say that a value is secret, by which time the parent has used it.
	slots := secrets.PassedToNoEcho(first.evaluator)
	if first == s && len(slots) == 0 {
		return nil
	}
	inputs.Stack = inputs.Stack.WithSensitive(slots...)
	if len(slots) == 0 {
		s.unmarked = nil
	} else if s.unmarked == nil {
		s.unmarked = &session{}
	}
	return s.update(ctx, d, inputs)
}
