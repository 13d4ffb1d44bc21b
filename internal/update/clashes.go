package update

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/value"
)

// reportClashes finds what a resource takes while another still has it. CloudFormation makes the new resources first, and
// deletes the old ones only once all else is done.
func (p *pass) reportClashes(reports []check.Report) {
	p.findWanted(reports)
	if !slices.ContainsFunc(p.resources, func(c *Change) bool { return len(c.wanted) > 0 }) {
		return
	}
	p.findHeld()
	var holders map[value.Identity][]*Change
	for _, c := range p.resources {
		for _, wanted := range c.wanted {
			if !p.deployed.claimed[wanted.key] || c.Action == Remove || c.Action == Modify && slices.ContainsFunc(c.held, wanted.clashes) {
				continue
			}
			if holders == nil {
				holders = holdersAmong(p.resources)
			}
			candidates := holders[wanted.key]
			if i := slices.IndexFunc(candidates, func(holder *Change) bool { return holder.isInTheWay(c, wanted) }); i >= 0 {
				p.reportClash(c, wanted, candidates[i])
				break
			}
		}
	}
}

// holdersAmong gives, for each key, the changes whose old resource claims it.
func holdersAmong(changes []*Change) map[value.Identity][]*Change {
	holders := make(map[value.Identity][]*Change, len(changes))
	for _, c := range changes {
		for _, held := range c.held {
			if others := holders[held.key]; len(others) == 0 || others[len(others)-1] != c {
				holders[held.key] = append(others, c)
			}
		}
	}
	return holders
}

// findWanted lists what the new version of each changed resource holds.
func (p *pass) findWanted(reports []check.Report) {
	var unlisted []*Change
	var claimants []claimant
	for _, c := range p.resources {
		if c.After != nil && c.wanted == nil {
			unlisted, claimants = append(unlisted, c), append(claimants, claimant{c.in.after, c.After.Entry})
		}
	}
	if len(unlisted) == 0 {
		return
	}
	byRules := ruleClaims(reports, claimants)
	for i, c := range unlisted {
		c.wanted = claimsOf(c.in.after, c.After, byRules[claimants[i]])
	}
}

// isInTheWay tells whether the old resource may still have a thing when another takes it.
func (c *Change) isInTheWay(taker *Change, wanted claim) bool {
	return slices.ContainsFunc(c.held, func(held claim) bool {
		switch {
		case !held.clashes(wanted):
			return false
		case c.Action == Remove:
			return true
		case c.Action.Replaces():
			return c.Before.Schema == nil || !c.Before.Schema.DeletesFirst
		case c == taker || held.overwrites || slices.ContainsFunc(c.wanted, held.clashes):
			// A thing that two resources of the new version both have is a mistake in that template.
			return false
		default:
			return !slices.ContainsFunc(taker.After.Uses, func(use eval.Use) bool { return use.Target == c.After.Entry })
		}
	})
}

// wantsFrom tells whether the new resource takes something that another's old version holds.
func (c *Change) wantsFrom(holder *Change) bool {
	return slices.ContainsFunc(c.wanted, func(wanted claim) bool { return slices.ContainsFunc(holder.held, wanted.clashes) })
}

func (p *pass) reportClash(c *Change, wanted claim, holder *Change) {
	span, name, other := wanted.span, c.Name(), holder.Name()
	if !writtenBody(c.in.after, c.After.Entry).contains(span) {
		span = c.reportAt.Span
	}
	if holder.in != c.in {
		other = pathKey(append(slices.Clip(holder.in.before.StackPath), other))
	}
	heldAt := span
	if holder == c {
		span, other = c.decisive().Span, "the old one"
	}
	var f finding.Finding
	switch {
	case wanted.overwrites && holder.fate() == Retained:
		return
	case wanted.overwrites:
		f = overwritten.At(span, name+" takes over "+wanted.what+" from "+other+", whose deletion at the end of the update then removes it. "+
			"First deploy DeletionPolicy and UpdateReplacePolicy as Retain.")
	case holder == c:
		f = stillHeld.At(span, c.replacementInWords()+", which cannot be made while the old one still has "+wanted.what+".")
		if strings.HasPrefix(wanted.what, physicalName) {
			f = nameKept.At(span, f.Message+" Give it another name too.").Also(heldAt, "The name is set here.")
		}
	case holder.Action == Modify && !holder.wantsFrom(c):
		f = stillHeld.At(span, name+" takes "+wanted.what+" from "+other+", and fails if it goes first. Add DependsOn: "+other+".").As(finding.Warning)
	case holder.Action == Modify:
		f = stillHeld.At(span, name+" and "+other+" swap "+wanted.what+", which each still has when the other asks for it. Free it in an update of its own.")
	default:
		f = stillHeld.At(span, name+" cannot have "+wanted.what+" while the old "+other+" does, which is deleted only at the end of the update. Free it in an update of its own.")
	}
	if holder.Action == MayReplace || holder.Uncertain {
		f.Severity = max(f.Severity, finding.Warning)
	}
	p.report(c, &f)
}
