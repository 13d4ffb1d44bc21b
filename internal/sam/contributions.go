package sam

import (
	"maps"

	"github.com/cfnplay/cfnplay/internal/template"
)

// contribution is what one unit asks of a resource that another unit makes.
type contribution struct {
	// from is the builder that asked. It belongs to a finished unit, so it may only be read.
	from *builder
	// to is the logical id of the shared resource.
	to string
}

func (c *contribution) common() *contribution { return c }

type contributor interface{ common() *contribution }

// grouped sorts contributions by the resource that they go to, and keeps their order.
func grouped[T contributor](all []T) (ids []string, groups map[string][]T) {
	groups = map[string][]T{}
	for _, c := range all {
		id := c.common().to
		if groups[id] == nil {
			ids = append(ids, id)
		}
		groups[id] = append(groups[id], c)
	}
	return ids, groups
}

func asInputs[T any](group []T) []any {
	inputs := make([]any, len(group))
	for i, c := range group {
		inputs[i] = c
	}
	return inputs
}

// expandGroups makes each shared resource from the contributions to it.
func expandGroups[T contributor](x *Expander, job job, all []T, work func(*builder, []T)) {
	ids, groups := grouped(all)
	for _, id := range ids {
		first := groups[id][0].common().from
		owner := first.owner
		if job == bucketJob || job == userPoolJob {
			owner = x.written.Find(template.Resources, id)
		}
		x.runUnit(job, id, owner, asInputs(groups[id]), func(b *builder) {
			b.at = first.at
			work(b, groups[id])
		})
	}
}

// forContribution gives a builder that works for this unit, at the text that a contribution comes from.
func (b *builder) forContribution(c *contribution) *builder {
	b.copyOrigins(c)
	borrowed := *c.from
	borrowed.unit = b.unit
	return &borrowed
}

// copyOrigins takes note of the parameter values that are in a contribution's nodes.
func (u *unit) copyOrigins(c *contribution) { maps.Copy(u.origins, c.from.origins) }

// contributions is what units ask of the resources that they share.
type contributions struct {
	routes        []*route
	notifications []*notification
	triggers      []*trigger
	rollouts      []*rollout
	planUsers     []*planUser
	records       []*records
}

func (c *contributions) add(u *unit) {
	// A loop over an unknown list has no real ids for another resource to refer to.
	if len(u.owner.Unbound) > 0 {
		return
	}
	c.routes = append(c.routes, u.routes...)
	c.notifications = append(c.notifications, u.notifications...)
	c.triggers = append(c.triggers, u.triggers...)
	c.rollouts = append(c.rollouts, u.rollouts...)
	c.planUsers = append(c.planUsers, u.planUsers...)
	c.records = append(c.records, u.records...)
}

func (x *Expander) expandShared(shared *contributions) {
	expandGroups(x, bucketJob, shared.notifications, (*builder).notifyingBucket)
	expandGroups(x, userPoolJob, shared.triggers, (*builder).triggeringUserPool)
	expandGroups(x, codeDeployJob, shared.rollouts, (*builder).codeDeploy)
	expandGroups(x, usagePlanJob, shared.planUsers, (*builder).sharedUsagePlan)
	expandGroups(x, recordSetJob, shared.records, (*builder).recordSetGroup)
}
