package update

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/internal/assist"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// mostRenames bounds the search of one stack, since each rename is compared with every other and its fix reads the whole text.
const mostRenames = 50

// reportRenames pairs each removed resource with the added one that is most like it.
func (p *pass) reportRenames(s *Stack) {
	var removed, added []*Change
	for _, c := range s.Resources {
		switch {
		case c.Cause != nil || c.Uncertain || c.facts.Snapshot != nil || s.before == nil || s.after == nil:
			// A condition, or the wish for a new snapshot, explains it.
		case c.Action == Remove && len(removed) < mostRenames && s.before.Written.Find(template.Resources, c.Name()) != nil:
			removed = append(removed, c)
		case c.Action == Add && len(added) < mostRenames && s.after.Written.Find(template.Resources, c.Name()) != nil:
			added = append(added, c)
		}
	}
	// Exact matches go first, so that a near one does not take their partner.
	for _, least := range []float64{1, 0.5} {
		for _, old := range removed {
			if old.RenamedTo != "" {
				continue
			}
			if i := slices.IndexFunc(added, func(c *Change) bool { return c.RenamedFrom == "" && likeness(old, c) >= least }); i >= 0 {
				p.reportRename(old, added[i])
			}
		}
	}
}

// likeness is the share of two resources' properties that are equal. References count as equal, since their targets may be renamed too.
func likeness(old, c *Change) float64 {
	before, after := old.Before.PropertiesOrEmpty(), c.After.PropertiesOrEmpty()
	if old.Before.Entry.Type != c.After.Entry.Type {
		return 0
	}
	if isSame(before, after) {
		return 1
	}
	alike := 0
	for _, field := range after.Fields {
		if other := before.Get(field.Key); other != nil && value.Equal(other, field.Value) != value.Different {
			alike++
		}
	}
	return float64(alike) / float64(max(len(before.Fields), len(after.Fields), 1))
}

func (p *pass) reportRename(old, c *Change) {
	old.RenamedTo, c.RenamedFrom = c.Name(), old.Name()
	f := renamed.At(c.reportAt.Span, c.Name()+" looks like "+old.Name()+" under a new logical id. CloudFormation does not rename: it makes a new resource, and removes the old one.")
	if !old.Loses && !old.MayLose && !c.Fails {
		f.Severity = finding.Info
	}
	if p.report(c, &f) {
		old.Findings = append(old.Findings, &f)
	}
}

// restoreFix gives an added resource the logical id of the removed one that it seems to be. It takes the change of either.
func restoreFix(c *Change) *syntax.Fix {
	evaluator, from, to := c.reportAt.Evaluator, cmp.Or(c.RenamedFrom, c.Name()), cmp.Or(c.RenamedTo, c.Name())
	return assist.New(evaluator, false).RenameFix("Restore the logical id "+from, evaluator.Written.Find(template.Resources, to), from)
}
