package update

import (
	"slices"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
)

// Permission is some actions that a principal's policies allow or deny in only one of the versions.
type Permission struct {
	// Principal is the logical id of a role, a user or a group, or whom a resource's policy names. StackPath leads to the policy.
	Principal string
	StackPath []string
	// Comes is set if only the new version has them.
	Comes, Denies       bool
	Actions             []string
	Resource, Condition string
	// Policy is set instead for a policy whose contents are not at hand.
	Policy string
	// Location is the statement that has come, or else the resource whose policy has changed. It is zero if that is gone.
	Location Location
}

// grants is what each principal of one version of a stack may do.
type grants struct {
	// shared is the results that any principal's grants may rest on, besides its own.
	shared      []*eval.Result
	byPrincipal map[*eval.Result][]access.Grant
}

// permissions compares what the principals of a stack, and of those nested in it, may do.
func (p *pass) permissions(s *Stack) []Permission {
	var found []Permission
	if slices.ContainsFunc(s.Resources, func(c *Change) bool { return isOfIAM(c.Result()) }) {
		before, after := p.grantsOf(s.before, nil), p.grantsOf(s.after, s.Resources)
		for _, principal := range section(s.after, template.Resources) {
			if has := after[principal]; len(has) > 0 {
				common := Permission{Principal: principal.Entry.Name, StackPath: s.after.StackPath, Comes: true, Location: Location{s.after, principal.Entry.Key.Span}}
				found = appendMissing(found, common, has, before[find(s.before, template.Resources, common.Principal)])
			}
		}
		for _, principal := range section(s.before, template.Resources) {
			if had := before[principal]; len(had) > 0 {
				common := Permission{Principal: principal.Entry.Name, StackPath: s.before.StackPath}
				kept := find(s.after, template.Resources, common.Principal)
				if kept != nil {
					common.Location = Location{s.after, kept.Entry.Key.Span}
				}
				found = appendMissing(found, common, had, after[kept])
			}
		}
	}
	found = appendOffers(found, s)
	for _, c := range s.Resources {
		if c.Nested != nil {
			found = append(found, p.permissions(c.Nested)...)
		}
	}
	return found
}

// offers is what the resource and trust policies in each version of a resource say.
type offers struct{ before, after []access.Offer }

// listOffers brings a change's offers up to date. Those of the new version name other resources, which an edit may have changed.
func (c *Change) listOffers(before, after *access.Lister) {
	isFirst := c.offers == nil
	if isFirst {
		c.offers = &offers{}
	}
	if isFirst && c.Before != nil {
		c.offers.before = before.Offers(c.Before)
	}
	if isFirst && c.After != nil || len(c.offers.after) > 0 {
		c.offers.after = after.Offers(c.After)
	}
}

// appendOffers adds what the resource and trust policies of the changed resources say in only one version.
func appendOffers(found []Permission, s *Stack) []Permission {
	var principals []string
	add := func(byPrincipal map[string][]access.Grant, c *Change, offered []access.Offer) {
		for _, offer := range offered {
			grant := access.Grant{Permission: offer.Permission, Source: access.Source{Span: c.Location().Span}}
			principals, byPrincipal[offer.Principal] = append(principals, offer.Principal), append(byPrincipal[offer.Principal], grant)
		}
	}
	before, after := map[string][]access.Grant{}, map[string][]access.Grant{}
	beforeLister, afterLister := access.NewLister(s.before, false), access.NewLister(s.after, false)
	for _, c := range s.Resources {
		c.listOffers(beforeLister, afterLister)
		add(before, c, c.offers.before)
		add(after, c, c.offers.after)
	}
	slices.Sort(principals)
	for _, principal := range slices.Compact(principals) {
		lost := Permission{Principal: principal, StackPath: s.path(), Location: Location{Evaluator: s.after}}
		gained := lost
		gained.Comes = true
		found = appendMissing(found, gained, after[principal], before[principal])
		found = appendMissing(found, lost, before[principal], after[principal])
	}
	return found
}

func isOfIAM(resource *eval.Result) bool { return strings.HasPrefix(resource.Entry.Type, "AWS::IAM::") }

// grantsOf lists a stack's grants. It lists a principal's again only if that has changed, or a policy or an ARN of the stack.
func (p *pass) grantsOf(evaluator *eval.Evaluator, changes []*Change) map[*eval.Result][]access.Grant {
	listed := grants{byPrincipal: map[*eval.Result][]access.Grant{}}
	var ofIAM []*eval.Result
	for _, resource := range section(evaluator, template.Resources) {
		if !isOfIAM(resource) {
			continue
		}
		ofIAM = append(ofIAM, resource)
		if resource.Entry.Type != access.Role {
			listed.shared = append(listed.shared, resource)
		}
	}
	for _, c := range changes {
		if c.Action != Modify || c.changesARN() {
			listed.shared = append(listed.shared, c.Result())
		}
	}
	last := p.grants[evaluator]
	if !slices.Equal(last.shared, listed.shared) {
		last = grants{}
	}
	lister := sync.OnceValue(func() *access.Lister { return access.NewLister(evaluator, false) })
	for _, resource := range ofIAM {
		permissions, known := last.byPrincipal[resource]
		if !known {
			permissions = permissionsOf(resource, lister().List(resource))
		}
		listed.byPrincipal[resource] = permissions
	}
	p.keptGrants[evaluator] = listed
	return listed.byPrincipal
}

// changesARN tells whether a resource that stays has another ARN than before, or none that can be read.
func (c *comparison) changesARN() bool {
	if c.hasNewARN == nil {
		before, after := access.ARNOf(c.Before), access.ARNOf(c.After)
		c.hasNewARN = new(before != after && (before == nil || after == nil || before.Show(false) != after.Show(false)))
	}
	return *c.hasNewARN
}

func permissionsOf(principal *eval.Result, summary *access.Summary) []access.Grant {
	if summary == nil || summary.Principal != principal {
		return nil
	}
	granted := slices.Clip(summary.Grants)
	for _, policy := range summary.Lacking {
		// With no action, it stands for the whole policy.
		granted = append(granted, access.Grant{Permission: access.Permission{Resource: policy.Policy}, Source: policy})
	}
	return granted
}

// appendMissing adds what a principal has in one version and lacks in the other. Actions on one resource go together.
func appendMissing(found []Permission, common Permission, has, lacks []access.Grant) []Permission {
	if slices.EqualFunc(has, lacks, func(a, b access.Grant) bool { return a.Permission == b.Permission }) {
		return found
	}
	seen := map[access.Permission]bool{}
	for _, grant := range lacks {
		seen[grant.Permission] = true
	}
	// groups gives, for a permission without its action, the index of the one that collects its actions.
	groups := map[access.Permission]int{}
	for _, grant := range has {
		if seen[grant.Permission] {
			continue
		}
		seen[grant.Permission] = true
		row := common
		if common.Location.Evaluator != nil && !grant.Span.IsZero() && (common.Comes || common.Location.Span.IsZero()) {
			row.Location.Span = grant.Span
		}
		if grant.Action == "" {
			row.Policy = grant.Resource
			found = append(found, row)
			continue
		}
		group := access.Permission{Denies: grant.Denies, Resource: grant.Resource, Condition: grant.Condition}
		if _, started := groups[group]; !started {
			row.Denies, row.Resource, row.Condition = group.Denies, group.Resource, group.Condition
			groups[group], found = len(found), append(found, row)
		}
		found[groups[group]].Actions = append(found[groups[group]].Actions, grant.Action)
	}
	return found
}
