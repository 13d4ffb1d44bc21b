package update

import (
	"maps"
	"slices"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Options is what a preview takes besides the two versions.
type Options struct {
	// HasOwnFiles is set if the deployed version has copies of the files, under the same paths as the new one.
	HasOwnFiles bool
	// Limit is how many resources, and how many outputs, have their findings in the reports. Zero means all.
	Limit int
	// CheckDeployed runs the rules on some results of the deployed version's root stack.
	CheckDeployed func([]*eval.Result) []check.Report
}

// Preview is what an update would do. It is valid until the next one.
type Preview struct {
	*Stack
	Permissions []Permission
	// Reports hold the findings about the update, and the new version's errors.
	Reports []check.Report
	// Blocked is set if AWS would refuse the update or roll it back.
	Blocked bool
}

// pass is one preview in the making.
type pass struct {
	*Previewer
	Options
	root *eval.Evaluator
	// used counts the comparisons that it has used.
	used int
	// keptGrants is the cache of the next pass: all that this one has used.
	keptGrants map[*eval.Evaluator]grants
	// resources and outputs are the changes of every stack.
	resources, outputs []*Change
	// findings is what goes in each stack's report.
	findings  map[*eval.Evaluator][]finding.Finding
	silencers map[*eval.Evaluator]*template.Template
	// exports is filled on first use.
	exports map[value.Identity]*value.Value
	blocked bool
}

// Preview compares the deployed version with the one that the reports are about, which was evaluated with Renew.
func (p *Previewer) Preview(reports []check.Report, options Options) Preview {
	p.passes++
	run := &pass{
		Previewer: p, Options: options, root: reports[0].Evaluator, keptGrants: map[*eval.Evaluator]grants{},
		findings: map[*eval.Evaluator][]finding.Finding{}, silencers: map[*eval.Evaluator]*template.Template{},
	}
	root := run.stack(p.deployed.root, run.root, Location{})
	run.reportClashes(reports)
	run.conclude(root)
	run.gatherFindings(root)
	preview := Preview{Stack: root, Permissions: run.permissions(root)}
	for _, report := range reports {
		preview.Reports = append(preview.Reports, check.Report{
			Evaluator: report.Evaluator, Findings: append(run.templateErrors(report), run.findings[report.Evaluator]...),
		})
	}
	p.grants, preview.Blocked = run.keptGrants, run.blocked
	// Dropping the comparisons that are no longer used means visiting them all, so a few are left to gather first.
	const mostUnused = 16
	if len(p.compared) > run.used+mostUnused {
		maps.DeleteFunc(p.compared, func(_ *eval.Result, c *comparison) bool { return c.lastPass != p.passes })
	}
	return preview
}

// stack compares two versions of a stack. Findings about one that is removed go to the place of its parent's.
func (p *pass) stack(before, after *eval.Evaluator, outer Location) *Stack {
	s := &Stack{before: before, after: after}
	for _, c := range p.compareSection(s, template.Resources) {
		if c.facts.Snapshot != nil {
			s.snapshots = append(s.snapshots, c)
		}
		if c.action == "" && c.After.Child == nil {
			continue
		}
		change := s.changeOf(c, outer)
		p.nest(change)
		if change.Action == "" {
			continue
		}
		s.Resources, p.resources = append(s.Resources, change), append(p.resources, change)
		for i := range c.findings {
			p.report(change, &c.findings[i])
		}
	}
	for _, c := range p.compareSection(s, template.Outputs) {
		if c.action != "" {
			change := s.changeOf(c, outer)
			s.Outputs, p.outputs = append(s.Outputs, change), append(p.outputs, change)
			p.reportExport(change)
		}
	}
	if before != nil && after != nil {
		p.reportStaleSnapshots(s)
		p.reportDefaults(before, after)
		p.reportUnread(before, after)
	}
	return s
}

// compareSection gives a comparison for each entry that either version deploys.
func (p *pass) compareSection(s *Stack, kind template.Section) []*comparison {
	all, matched := make([]*comparison, 0, len(section(s.after, kind))), 0
	for _, result := range section(s.after, kind) {
		c := p.comparisonOf(result, func() *comparison { return scope{p.Previewer, s.before, s.after, result}.compare() })
		if c.Before != nil {
			matched++
		}
		if c.After != nil || c.Before != nil {
			all = append(all, c)
		}
	}
	if matched == len(section(s.before, kind)) {
		return all
	}
	// What a syntax error or a macro hides may still be there.
	isHidden := s.after != nil && s.after.Template.Incomplete[kind]
	for _, old := range section(s.before, kind) {
		if old.Dropped() || s.after != nil && isDeclared(s.after, old.Entry) {
			continue
		}
		isUncertain := isHidden || old.Guard != nil
		if last := p.compared[old]; last != nil && last.Uncertain != isUncertain {
			delete(p.compared, old)
		}
		all = append(all, p.comparisonOf(old, func() *comparison {
			return &comparison{Before: old, action: Remove, Uncertain: isUncertain, facts: factsOf(s.before, old)}
		}))
	}
	return all
}

// comparisonOf gives the comparison that is kept for a result, or else makes and keeps one.
func (p *pass) comparisonOf(result *eval.Result, compare func() *comparison) *comparison {
	c := p.compared[result]
	if c == nil {
		c = compare()
		p.compared[result] = c
	}
	p.used, c.lastPass = p.used+1, p.passes
	return c
}

func isDeclared(evaluator *eval.Evaluator, old *template.Entry) bool {
	entry := evaluator.Template.Find(old.Section, old.Name)
	return entry != nil && entry.Name == old.Name
}

// changeOf starts a comparison's change afresh. It reuses the room of the last pass, which may have had hundreds.
func (s *Stack) changeOf(c *comparison, outer Location) *Change {
	if c.change == nil {
		c.change = &Change{}
	}
	*c.change = Change{comparison: c, Action: c.action, Findings: c.change.Findings[:0], in: s, reportAt: s.locationOf(c, outer)}
	return c.change
}

// locationOf gives the key of an entry, or for one that the new template lacks the key of its section.
func (s *Stack) locationOf(c *comparison, outer Location) Location {
	if s.after == nil {
		return outer
	}
	if c.After != nil {
		return Location{s.after, c.After.Entry.Key.Span}
	}
	entry := c.Before.Entry
	if isDeclared(s.after, entry) {
		return Location{s.after, s.after.Template.Find(entry.Section, entry.Name).Key.Span}
	}
	return Location{s.after, heading(s.after, entry.Section.String())}
}

// nest compares what is in a nested stack, whose own resource changes if anything in it does.
func (p *pass) nest(c *Change) {
	before, after := childOf(c.Before), childOf(c.After)
	if c.Result().Entry.Type != eval.NestedStackType {
		return
	}
	if c.Before != nil && before == nil || c.After != nil && after == nil {
		if c.Action != "" {
			p.report(c, new(notCompared.At(c.reportAt.Span, "The template of the nested stack "+c.Name()+" is not at hand, so what happens in it is not shown.")))
		}
		return
	}
	c.Nested = p.stack(before, after, c.reportAt)
	if c.Action == "" && len(c.Nested.Resources)+len(c.Nested.Outputs) > 0 {
		c.Action = Modify
	}
}

// conclude adds what rests on the other findings, passes it up from nested stacks, and puts the gravest change first.
func (p *pass) conclude(s *Stack) {
	for _, c := range s.Resources {
		if c.Nested != nil && c.fate() == Retained {
			// The stack stays as it is, with all that is in it.
			c.Nested = nil
		}
		if c.Nested == nil {
			p.reportLoss(c)
			continue
		}
		c.Fate = c.fate()
		p.conclude(c.Nested)
		for _, inner := range c.Nested.Resources {
			c.Fails, c.Loses, c.MayLose = c.Fails || inner.Fails, c.Loses || inner.Loses, c.MayLose || inner.MayLose
		}
		c.MayLose = c.MayLose && !c.Loses
	}
	p.reportRenames(s)
	slices.SortStableFunc(s.Resources, func(a, b *Change) int { return b.gravity() - a.gravity() })
}
