package update

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/value"
)

// reportStaleSnapshots finds the changes that no new version or deployment publishes, and the new versions of nothing new.
func (p *pass) reportStaleSnapshots(s *Stack) {
	if len(s.Resources) == 0 {
		return
	}
	// published holds the resources that get a new snapshot, or have been reported.
	published, earlier := map[string]bool{}, map[string]bool{}
	var kept []*comparison
	for _, c := range s.snapshots {
		if c.Before != nil {
			earlier[snapshotSource(s.before, c.Before, c.facts.Snapshot)] = true
		}
		if c.action == Add || c.action.Replaces() {
			published[snapshotSource(s.after, c.After, c.facts.Snapshot)] = true
		} else if c.After != nil {
			kept = append(kept, c)
		}
	}
	for _, c := range kept {
		snapshot := c.facts.Snapshot
		source := snapshotSource(s.after, c.After, snapshot)
		if source == "" || published[source] {
			continue
		}
		published[source] = true
		if changed, span := s.changeTo(source, snapshot); changed != nil && !changed.Uncertain {
			p.report(changed, new(notPublished.At(span, "The change to "+changed.Name()+" does not reach "+c.Name()+", which stays as it is. "+snapshot.Stale)))
		}
	}
	for _, c := range s.Resources {
		snapshot := c.facts.Snapshot
		if snapshot == nil || snapshot.Duplicate == "" || c.Action != Add && c.Action != Replace {
			continue
		}
		source := snapshotSource(s.after, c.After, snapshot)
		if changed, _ := s.changeTo(source, snapshot); source != "" && earlier[source] && changed == nil && !hasUnseenCode(s.after, c.After, snapshot) {
			p.report(c, new(nothingToPublish.At(c.reportAt.Span, c.Name()+" is a new version of "+source+", which has not changed. "+snapshot.Duplicate)))
		}
	}
}

// snapshotSource gives the logical id that a snapshot, or a part of its source, refers to, or "".
func snapshotSource(evaluator *eval.Evaluator, resource *eval.Result, snapshot *Snapshot) string {
	if source := resourceRead(evaluator, resource, resource.Properties().Get(snapshot.Of)); source != nil {
		return source.Entry.Name
	}
	return ""
}

// changeTo finds a change that a new snapshot of a resource would take in, and the span of it.
func (s *Stack) changeTo(source string, snapshot *Snapshot) (*Change, syntax.Span) {
	for _, c := range s.Resources {
		evaluator := s.after
		if c.After == nil {
			evaluator = s.before
		}
		if c.Name() != source && (!slices.Contains(snapshot.Parts, c.Result().Entry.Type) || snapshotSource(evaluator, c.Result(), snapshot) != source) {
			continue
		}
		if c.Action != Modify || len(c.Differences) == 0 {
			return c, c.reportAt.Span
		}
		for _, d := range c.Differences {
			if d.steps[0].key == "Properties" && (c.Name() != source || !slices.ContainsFunc(snapshot.Ignores, d.touches)) {
				return c, d.Span
			}
		}
	}
	return nil, syntax.Span{}
}

// hasUnseenCode tells whether a function's code is a local folder, whose contents may have changed.
func hasUnseenCode(evaluator *eval.Evaluator, version *eval.Result, snapshot *Snapshot) bool {
	function := resourceRead(evaluator, version, version.Properties().Get(snapshot.Of))
	code := function.Properties().Get("Code")
	return !isKnown(code, value.Map) || function.Entry.Source != "" && code.Some(func(v *value.Value) bool { return v.State != value.Known })
}
