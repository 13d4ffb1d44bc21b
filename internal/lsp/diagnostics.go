package lsp

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cfnplay/cfnplay/core"
)

const (
	// typingPause is how long the buffers must stay the same before they are checked.
	typingPause    = 100 * time.Millisecond
	maxDiagnostics = 1000
)

// report is the diagnostics of one file, from its own check and from those of its parents.
type report struct {
	*file
	diagnostics []core.Diagnostic
	seen        map[diagnosticKey]bool
}

type diagnosticKey struct {
	rule, message string
	at            core.Range
}

func (r *report) add(d core.Diagnostic) {
	if key := (diagnosticKey{d.Rule, d.Message, d.Range}); !r.seen[key] {
		r.seen[key] = true
		r.diagnostics = append(r.diagnostics, d)
	}
}

// check gives a report, by name, for each open template and for each nested or included file that has diagnostics. It checks every
// open template, since one may nest another; for those that an edit did not reach, the engine has kept its work.
func (e *engine) check(ctx context.Context) (map[string]*report, error) {
	if e.reports != nil {
		return e.reports, nil
	}
	reports := map[string]*report{}
	reportOn := func(f *file) *report {
		if reports[f.name] == nil {
			reports[f.name] = &report{file: f, seen: map[diagnosticKey]bool{}}
		}
		return reports[f.name]
	}
	for _, b := range e.buffers() {
		var diagnostics []core.Diagnostic
		err := e.resetOnPanic(func() (err error) {
			opened := e.open(b)
			if opened.document == nil {
				return opened.err
			}
			reportOn(b.file)
			diagnostics, err = opened.folder.check(ctx, opened)
			return err
		})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			reportOn(b.file).add(core.Diagnostic{Severity: core.Error, Message: "The template was not checked: " + err.Error()})
		}
		for _, d := range diagnostics {
			if reports[d.File] == nil {
				reportOn(e.opened[b.name].folder.file(d.File))
			}
			reports[d.File].add(d)
		}
	}
	e.reports = reports
	return reports, nil
}

var severities = map[core.Severity]protocol.DiagnosticSeverity{
	core.Error: protocol.DiagnosticSeverityError, core.Warning: protocol.DiagnosticSeverityWarning, core.Info: protocol.DiagnosticSeverityInformation,
}

func (f *file) diagnostic(d core.Diagnostic) protocol.Diagnostic {
	converted := protocol.Diagnostic{
		Range: f.rangeOf(d.Range), Severity: severities[d.Severity], Source: protocol.NewOptional(serverName), Message: protocol.String(d.Message),
	}
	if d.Rule != "" {
		converted.Code = protocol.String(d.Rule)
	}
	for _, related := range d.Related {
		converted.RelatedInformation = append(converted.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: f.location(related.Range), Message: related.Message})
	}
	return converted
}

// publishUntilStopped checks the buffers whenever typing pauses.
func (s *server) publishUntilStopped() {
	published := map[uri.URI]*protocol.PublishDiagnosticsParams{}
	var pause <-chan time.Time
	for {
		select {
		case <-s.lifetime.Done():
			return
		case <-s.changed:
			pause = time.After(typingPause)
		case <-pause:
			current := s.current.Load()
			if err := s.publish(current, published); err != nil && current.ctx.Err() == nil {
				s.log.Warn("diagnostics were not sent", "error", err)
			}
		}
	}
}

// publish sends the diagnostics that differ from those last published, and records them there.
func (s *server) publish(current *snapshot, published map[uri.URI]*protocol.PublishDiagnosticsParams) error {
	var reports map[string]*report
	err := s.engine.use(current.ctx, current, func() (err error) {
		reports, err = s.engine.check(current.ctx)
		return err
	})
	if err != nil {
		return err
	}
	latest := map[uri.URI]*protocol.PublishDiagnosticsParams{}
	for name, r := range reports {
		params := &protocol.PublishDiagnosticsParams{URI: r.uri, Diagnostics: []protocol.Diagnostic{}}
		if b := current.buffers[name]; b != nil {
			params.Version = protocol.NewOptional(b.version)
		}
		for _, d := range r.diagnostics {
			params.Diagnostics = append(params.Diagnostics, r.diagnostic(d))
		}
		latest[r.uri] = params
	}
	var updates []*protocol.PublishDiagnosticsParams
	for _, address := range slices.Sorted(maps.Keys(published)) {
		if latest[address] == nil {
			updates = append(updates, &protocol.PublishDiagnosticsParams{URI: address, Diagnostics: []protocol.Diagnostic{}})
		}
	}
	for _, address := range slices.Sorted(maps.Keys(latest)) {
		if !reflect.DeepEqual(latest[address], published[address]) {
			updates = append(updates, latest[address])
		}
	}
	clear(published)
	maps.Copy(published, latest)
	for _, params := range updates {
		if err := s.client.PublishDiagnostics(s.lifetime, params); err != nil {
			return err
		}
	}
	// The editor asks again by itself only for the buffer that was edited.
	if s.features.hintRefresh && len(latest) > 0 {
		s.callClient(s.client.InlayHintRefresh)
	}
	return nil
}
