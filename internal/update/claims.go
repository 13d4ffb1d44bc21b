package update

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/rule"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// claim is something that a resource has, and that no other may have at the same time.
type claim struct {
	// key is equal for two claims of the same thing, or for two ranges in the same network.
	key  value.Identity
	what string
	span syntax.Span
	// block is set for a range of addresses.
	block netip.Prefix
	// owner is set for a thing that resources may share if they have the same owner.
	owner      value.Identity
	overwrites bool
}

const physicalName = "this name"

// newClaim gives no claim unless each part can be told from others.
func newClaim(kind, what string, held *value.Value, within ...*value.Value) []claim {
	if held == nil || held.IsText() && held.Text == "" {
		return nil
	}
	key := value.ListOf(append(slices.Clip(within), held, value.Text(kind, value.Template)), value.Template).Identity()
	if key == 0 {
		return nil
	}
	return []claim{{key: key, what: what, span: held.At}}
}

func (c claim) clashes(other claim) bool {
	return c.key == other.key && (c.owner == 0 || c.owner != other.owner) && (!c.block.IsValid() || c.block.Overlaps(other.block))
}

// claimant is one version of a resource. Stacks that have the same template share their entries.
type claimant struct {
	evaluator *eval.Evaluator
	entry     *template.Entry
}

// ruleClaims gives the claims that rules make for some resources.
func ruleClaims(reports []check.Report, claimants []claimant) map[claimant][]*rule.Claim {
	claims := make(map[claimant][]*rule.Claim, len(claimants))
	for _, by := range claimants {
		claims[by] = nil
	}
	for _, report := range reports {
		for _, made := range report.Claims {
			by := claimant{report.Evaluator, made.Owner}
			if earlier, isAsked := claims[by]; isAsked {
				claims[by] = append(earlier, made)
			}
		}
	}
	return claims
}

// claimsOf lists what a resource holds, by its type's facts and schema, and by the claims that rules make for it. It never gives nil.
func claimsOf(evaluator *eval.Evaluator, resource *eval.Result, byRules []*rule.Claim) []claim {
	facts, claims := factsOf(evaluator, resource), append([]claim{}, heldTargetGroups(evaluator, resource)...)
	claims = append(claims, heldVolumes(evaluator, resource)...)
	for i := range facts.Unique {
		claims = append(claims, facts.Unique[i].claims(resource)...)
	}
	if facts.OnlyUnique {
		return claims
	}
	for _, ruleClaim := range byRules {
		// A claim of another kind may be among the parts of one resource, such as a pipeline's artifacts.
		if ruleClaim.Kind == resource.Entry.Type && ruleClaim.Rule.Severity == rule.Error && ruleClaim.When == resource.Guard {
			claims = append(claims, newClaim(ruleClaim.Kind+ruleClaim.What, ruleClaim.What, ruleClaim.Parts[0], ruleClaim.Parts[1:]...)...)
		}
	}
	return append(claims, identityClaims(resource)...)
}

func propertyAt(resource *eval.Result, path string) *value.Value {
	return valueAt(resource.Properties(), path)
}

func valueAt(properties *value.Value, path string) *value.Value {
	return properties.Get(strings.Split(path, ".")...)
}

func (u *Unique) claims(resource *eval.Result) []claim {
	properties := resource.PropertiesOrEmpty()
	if u.Each == "" {
		return u.claimsIn(resource, properties)
	}
	var claims []claim
	for _, item := range itemsOf(propertyAt(resource, u.Each)) {
		if isKnown(item, value.Map) {
			// The first field of a name is the one that is found.
			claims = append(claims, u.claimsIn(resource, &value.Value{Kind: value.Map, Fields: slices.Concat(item.Fields, properties.Fields)})...)
		}
	}
	return claims
}

func (u *Unique) claimsIn(resource *eval.Result, properties *value.Value) []claim {
	if u.When != nil && holds(resource.Entry, properties, u.When) != value.Yes {
		return nil
	}
	var within []*value.Value
	for _, path := range u.Within {
		within = append(within, cmp.Or(valueAt(properties, path), value.Text(u.Defaults[path], value.Template)))
	}
	held := valueAt(properties, u.Path)
	if u.Path == "" {
		held = resource.Value.Get("Type")
	}
	var block netip.Prefix
	if u.Range && held.IsText() {
		block, _ = netip.ParsePrefix(held.Text) // What is no range is compared as text.
	}
	if block.IsValid() {
		held = &value.Value{Kind: value.Map, At: held.At}
	}
	var claims []claim
	for _, one := range eachOf(held) {
		for _, made := range newClaim(resource.Entry.Type+" "+u.Path+" "+u.What, u.What, one, within...) {
			made.block, made.overwrites = block, u.Overwrites
			claims = append(claims, made)
		}
	}
	return claims
}

// eachOf gives a list's items, or any other value by itself.
func eachOf(v *value.Value) []*value.Value {
	if isKnown(v, value.List) {
		return v.Items
	}
	return []*value.Value{v}
}

// identityClaims gives the identifier of a resource whose properties spell that out, or else its ARN if they spell that.
func identityClaims(resource *eval.Result) []claim {
	schema := resource.Schema
	if schema == nil {
		return nil
	}
	name := propertyAt(resource, resource.NameProperty())
	var parts []*value.Value
	for _, path := range schema.Key {
		parts = append(parts, propertyAt(resource, path))
	}
	if len(parts) > 0 && !slices.Contains(parts, nil) {
		if slices.Contains(parts, name) {
			return newClaim(schema.Type, physicalName, name, parts...)
		}
		return newClaim(schema.Type, "this "+suggest.List(schema.Key, "and"), parts[len(parts)-1], parts...)
	}
	if name == nil {
		return nil
	}
	arn := resource.Read("")
	if attribute := schema.AttributeFor(schemas.OwnARN); attribute != nil {
		arn = resource.Read(attribute.Name)
	}
	if arn.Meaning == nil || *arn.Meaning != (value.Meaning{Type: schema.Type, Form: value.ARN}) {
		return nil
	}
	return newClaim(schema.Type, physicalName, name, arn)
}

// heldVolumes gives the stack's volumes that a resource attaches. One from elsewhere may allow several attachments.
func heldVolumes(evaluator *eval.Evaluator, resource *eval.Result) []claim {
	var attachments []*value.Value
	switch resource.Entry.Type {
	case "AWS::EC2::VolumeAttachment":
		attachments = []*value.Value{resource.Properties()}
	case "AWS::EC2::Instance":
		attachments = itemsOf(resource.Properties().Get("Volumes"))
	}
	var claims []claim
	for _, attachment := range attachments {
		id := attachment.Get("VolumeId")
		volume := resourceRead(evaluator, resource, id)
		if volume == nil || volume.Entry.Type != "AWS::EC2::Volume" {
			continue
		}
		if shared := volume.Properties().Get("MultiAttachEnabled"); shared == nil || shared.IsText() && shared.Text == "false" {
			claims = append(claims, newClaim("volume", "this volume", id)...)
		}
	}
	return claims
}

// heldTargetGroups gives the target groups that a listener or a rule holds for its load balancer.
func heldTargetGroups(evaluator *eval.Evaluator, resource *eval.Result) []claim {
	properties := resource.Properties()
	switch resource.Entry.Type {
	case "AWS::ElasticLoadBalancingV2::Listener":
		return targetGroups(properties.Get("DefaultActions"), properties.Get("LoadBalancerArn"))
	case "AWS::ElasticLoadBalancingV2::ListenerRule":
		if listener := resourceRead(evaluator, resource, properties.Get("ListenerArn")); listener != nil {
			return targetGroups(properties.Get("Actions"), listener.Properties().Get("LoadBalancerArn"))
		}
	}
	return nil
}

// targetGroups gives the groups that actions forward to, each of which can serve one load balancer.
func targetGroups(actions, balancer *value.Value) []claim {
	if balancer == nil || balancer.Identity() == 0 {
		return nil
	}
	var claims []claim
	for _, action := range itemsOf(actions) {
		for _, target := range append([]*value.Value{action}, itemsOf(action.Get("ForwardConfig", "TargetGroups"))...) {
			for _, made := range newClaim("target group", "this target group on another load balancer", target.Get("TargetGroupArn")) {
				made.owner = balancer.Identity()
				claims = append(claims, made)
			}
		}
	}
	return claims
}
