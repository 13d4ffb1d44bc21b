package eval

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// This file decides whether the result of an entry that was not edited still holds.

// confirm keeps a result if all that it read has been kept already, and tells whether it did. That is the usual case, and
// needs no name looked up. The template must have the same names as the last one.
func (e *Evaluator) confirm(last *Result) bool {
	if e.IsCurrent(last) {
		return true
	}
	if last.volatile || e.results[last.Entry] != last || len(last.childLookups)+len(last.importLookups) > 0 {
		return false
	}
	for i := range last.reads {
		if r := &last.reads[i]; r.entry != nil && (r.result == nil || !e.IsCurrent(r.result)) {
			return false
		}
	}
	e.spend(last.cost)
	last.revision = e.revision
	return true
}

// isUpToDate tells whether all that a result read is as it was. A resource that it read may have been evaluated again,
// if that gives it the same values. So an edit does not spread past the values that it changes.
func (e *Evaluator) isUpToDate(last *Result) bool {
	if last.volatile || !e.findsSameInputs(last) {
		return false
	}
	e.start(last)
	holds, hasNewSources := true, false
	for i := 0; holds && i < len(last.reads); i++ {
		r := &last.reads[i]
		entry := e.Template.Find(r.section, r.name)
		if r.result == nil || entry == nil {
			holds = entry == r.entry
		} else if now := e.result(entry); now != r.result {
			holds, hasNewSources = now != nil && e.looksSame(r.result, now), true
		}
	}
	e.finish(last)
	return holds && (!hasNewSources || e.followSources(last))
}

// looksSame tells whether those who use a resource find no difference in its new result, leaving aside its attributes.
// It must compare all that evaluating an entry, or an entry rule, takes from another resource. graphChanged covers the type.
func (e *Evaluator) looksSame(old, now *Result) bool {
	// A preview traces each change back through the results, so it needs all of them to be new.
	return e.Renew == nil && now.Entry.Section == template.Resources && old.Child == nil && now.Child == nil &&
		hasSameName(old.Entry, now.Entry) && old.Entry.IsOpaque() == now.Entry.IsOpaque() && old.Schema == now.Schema &&
		old.Guard == now.Guard && sameCondition(old, now) && old.hasBraces == now.hasBraces && old.graphChanged == now.graphChanged
}

func sameCondition(a, b *Result) bool {
	if a.Exists == nil || b.Exists == nil {
		return a.Exists == b.Exists
	}
	return a.Exists.Origin == b.Exists.Origin && a.Entry.Body.Get("Condition").Literal() == b.Entry.Body.Get("Condition").Literal()
}

// followSources points a result at the new results of the resources that it uses, unless it would read other values from them.
func (e *Evaluator) followSources(last *Result) bool {
	// A related span may lie in the text that was edited.
	pointsElsewhere := func(f finding.Finding) bool { return f.Related != nil }
	if slices.ContainsFunc(last.Findings, pointsElsewhere) || slices.ContainsFunc(last.Uses, e.readsOtherValue) {
		return false
	}
	for i := range last.reads {
		if r := &last.reads[i]; r.result != nil && !e.IsCurrent(r.result) {
			r.result = e.Find(r.section, r.name)
			r.entry = r.result.Entry
		}
	}
	for i := range last.Uses {
		if use := &last.Uses[i]; use.source != nil && !e.IsCurrent(use.source) {
			use.source = e.Find(template.Resources, use.Target.Name)
			use.Target = use.source.Entry
		}
	}
	return true
}

// readsOtherValue also says yes for an equal value whose route is recorded, since that leads into the old result.
func (e *Evaluator) readsOtherValue(use Use) bool {
	if use.DependsOn || use.source == nil || e.IsCurrent(use.source) {
		return false
	}
	old, now := use.source.Read(use.Attribute), e.Find(template.Resources, use.Target.Name).Read(use.Attribute)
	if (old.Step != nil || now.Step != nil) && e.tracesSources(now) {
		return true
	}
	return !value.Identical(old, now)
}

// earlierResult gives the last update's result for an entry, or for the one that it is an edit of. It may be nil.
func (e *Evaluator) earlierResult(entry *template.Entry) *Result {
	if e.last == nil || entry.Section != template.Resources {
		return nil
	}
	return e.results[e.last.Find(template.Resources, entry.Name)]
}

// lastChangeOfGraph gives the revision at which a resource, or one that it waits for however indirectly, last changed its type
// or what it waits for. Rules follow that graph without recording what they visit, so all who wait need new results then.
func (e *Evaluator) lastChangeOfGraph(now, earlier *Result) int {
	isSameUse := func(a, b Use) bool {
		return a.Target.Name == b.Target.Name && (a.When == earlier.Guard) == (b.When == now.Guard)
	}
	if earlier == nil || earlier.inProgress || earlier.MetCycle || now.MetCycle || earlier.Entry.Type != now.Entry.Type ||
		!slices.EqualFunc(earlier.Uses, now.Uses, isSameUse) || earlier.MayHideUses() != now.MayHideUses() {
		return e.revision
	}
	changed := earlier.graphChanged
	for _, use := range now.Uses {
		if use.source == nil {
			return e.revision
		}
		changed = max(changed, use.source.graphChanged)
	}
	return changed
}

// findsSameInputs tells whether the files and exports that a result looked for are still as it found them.
func (w *world) findsSameInputs(result *Result) bool {
	return !slices.ContainsFunc(result.childLookups, func(last childLookup) bool { return w.Children.FindChild(last.parent, last.location) != last.found }) &&
		!slices.ContainsFunc(result.importLookups, func(last importLookup) bool { return w.Imports(last.name) != last.found })
}
