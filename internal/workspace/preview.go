package workspace

import (
	"context"
	"slices"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/update"
)

// previewing is what is kept between previews of an update to one document.
type previewing struct {
	deployed, updated session
	// written and results are the deployed version that the previewer started from.
	written   *template.Template
	results   []*eval.Result
	previewer *update.Previewer
	last      update.Preview
}

// Preview works out what deploying the document would do to a stack that was deployed from another, or from itself.
// The result is valid until the next preview of a document of this name.
func (d *Document) Preview(ctx context.Context, given stack.Stack, before *Document, deployed stack.Stack, options update.Options) (preview update.Preview, err error) {
	p := &d.file.previewing
	misses := d.workspace.catalog.Misses()
	defer func() {
		if err != nil {
			*p = previewing{}
		} else if d.workspace.catalog.Misses() > misses {
			// What was decided without a file must be decided again once that has arrived.
			p.previewer = nil
		}
	}()
	if p.deployed.evaluator != nil && p.deployed.evaluator.File != before.name {
		*p = previewing{}
	}
	if err := before.updateSession(ctx, &p.deployed, Deployment(deployed, true)); err != nil {
		return preview, err
	}
	if old := p.deployed.evaluator; p.previewer == nil || !slices.Equal(p.results, old.Results) || p.written != old.Written {
		p.results, p.written, p.previewer = old.Results, old.Written, update.NewPreviewer(old)
		p.updated = session{renew: p.previewer.Renew}
	}
	if err := d.updateSession(ctx, &p.updated, Deployment(given, true)); err != nil {
		return preview, err
	}
	reports := d.report(ctx, &p.updated, p.updated.evaluator.Results)
	if err := ctx.Err(); err != nil {
		return preview, err
	}
	options.CheckDeployed = func(results []*eval.Result) []check.Report { return before.report(ctx, &p.deployed, results) }
	p.last = p.previewer.Preview(reports, options)
	return p.last, ctx.Err()
}

// LastPreview is what Preview last gave for a document of this name.
func (d *Document) LastPreview() update.Preview { return d.file.previewing.last }

func (d *Document) report(ctx context.Context, s *session, results []*eval.Result) []check.Report {
	reports := s.checker.RunOn(ctx, s.evaluator, results)
	for i := range reports {
		d.workspace.explainIndentation(ctx, &reports[i])
	}
	return reports
}

// OpenVersion opens another version of the document under a name of its own. The entries that both have are parsed only once.
func (d *Document) OpenVersion(name, text string) (*Document, error) {
	t, err := d.file.reader.Read(text)
	if err != nil {
		return nil, err
	}
	return &Document{workspace: d.workspace, file: d.workspace.file(name), name: name, template: t}, nil
}
