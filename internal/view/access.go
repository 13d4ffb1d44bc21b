package view

import (
	"cmp"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/access"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Limits on what one principal may do, so that no template can flood the page.
const (
	maxAccessRows = 150
	maxRowActions = 40
	maxAccessText = 500
)

// Access is what a role, a user or a group may do, or a resource that acts with a role.
type Access struct {
	// Principal is the logical id of the role, user or group. It is empty if the role is not in the template.
	Principal string `json:"principal,omitempty"`
	// HasBoundary is set if a permissions boundary may take some of it away.
	HasBoundary bool           `json:"hasBoundary,omitempty"`
	Targets     []AccessTarget `json:"targets,omitempty"`
	// IsCut is set if there are more rows than are shown.
	IsCut bool `json:"isCut,omitempty"`
	// Lacking lists the policies that could not be read.
	Lacking []PolicyLink `json:"lacking,omitempty"`
}

// AccessTarget is one resource, or pattern of resources, and what may be done to it.
type AccessTarget struct {
	Resource string `json:"resource"`
	// InStack is set if it starts with a logical id, and IsInvented if it holds a mock.
	InStack    bool        `json:"inStack,omitempty"`
	IsInvented bool        `json:"isInvented,omitempty"`
	Rows       []AccessRow `json:"rows"`
}

// AccessRow is what one statement says of one target.
type AccessRow struct {
	PolicyLink
	Denies  bool     `json:"denies,omitempty"`
	Actions []string `json:"actions"`
	// MoreActions counts those that are left out.
	MoreActions int    `json:"moreActions,omitempty"`
	Condition   string `json:"condition,omitempty"`
	// IsUnsure is set if it rests on a condition of the template, or a name, that is not known.
	IsUnsure bool `json:"isUnsure,omitempty"`
}

// PolicyLink is a policy's name, and the text that it or one of its statements comes from.
type PolicyLink struct {
	Policy string     `json:"policy"`
	Range  core.Range `json:"range"`
}

// access gives nil for a resource that does not act.
func (p *presenter) access(resource *eval.Result) *Access {
	if p.lister == nil {
		p.lister = access.NewLister(p.evaluator, p.reveal)
	}
	summary := p.lister.List(resource)
	if summary == nil {
		if resource.Properties().Get(access.RoleProperty(resource.Entry.Type)) == nil {
			return nil
		}
		// It acts with a role from outside the template.
		return &Access{}
	}
	shown := &Access{Principal: summary.Principal.Entry.Name, HasBoundary: summary.Principal.Properties().Get("PermissionsBoundary") != nil}
	for _, source := range summary.Lacking[:min(len(summary.Lacking), maxAccessRows)] {
		shown.Lacking = append(shown.Lacking, p.policyLink(source))
	}
	shown.Targets, shown.IsCut = p.accessTargets(summary.Grants)
	return shown
}

func (p *presenter) policyLink(source access.Source) PolicyLink {
	return PolicyLink{value.Shorten(source.Policy, maxAccessText), p.RangeOf(source.Span)}
}

// accessTargets groups grants by their resource: the stack's own first, and * last.
func (p *presenter) accessTargets(grants []access.Grant) (targets []AccessTarget, isCut bool) {
	slices.SortStableFunc(grants, func(a, b access.Grant) int { return cmp.Or(rankOf(a)-rankOf(b), cmp.Compare(a.Resource, b.Resource)) })
	// last is the grant that started the last row, without its action.
	var last access.Grant
	rows := 0
	for i, grant := range grants {
		action := value.Shorten(grant.Action, maxAccessText)
		grant.Action = ""
		if i == 0 || grant != last {
			if rows == maxAccessRows {
				return targets, true
			}
			if i == 0 || grant.Resource != last.Resource {
				targets = append(targets, AccessTarget{Resource: value.Shorten(grant.Resource, maxAccessText), InStack: grant.InStack, IsInvented: grant.IsInvented})
			}
			target := &targets[len(targets)-1]
			target.Rows = append(target.Rows, AccessRow{
				PolicyLink: p.policyLink(grant.Source), Denies: grant.Denies, Condition: value.Shorten(grant.Condition, maxAccessText), IsUnsure: grant.IsUnsure,
			})
			last, rows = grant, rows+1
		}
		targets[len(targets)-1].addAction(action)
	}
	return targets, false
}

func rankOf(grant access.Grant) int {
	switch {
	case grant.InStack:
		return 0
	case grant.Resource != "*":
		return 1
	default:
		return 2
	}
}

// addAction adds an action to the last row. It comes more than once if several resources are masked alike.
func (t *AccessTarget) addAction(action string) {
	switch row := &t.Rows[len(t.Rows)-1]; {
	case slices.Contains(row.Actions, action):
	case len(row.Actions) < maxRowActions:
		row.Actions = append(row.Actions, action)
	default:
		row.MoreActions++
	}
}
