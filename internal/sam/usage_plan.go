package sam

import (
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// planUser is a stage's use of a usage plan. Its builder reads the UsagePlan property.
type planUser struct {
	contribution
	apiID, stageID string
	// tags, if set, take the place of the plan's own.
	tags *syntax.Node
}

var usagePlanParts = []string{"UsagePlan", "ApiKey", "UsagePlanKey"}

func (a *api) usagePlan(stageID string) {
	auth, _ := a.filledPart("Auth")
	plan := auth.part("UsagePlan")
	if plan.properties == nil || !plan.require("UsagePlan", "CreateUsagePlan") {
		return
	}
	user := &planUser{contribution{plan, sharedPrefix}, a.id, stageID, a.propagatedTags()}
	switch plan.oneOf(plan.get("CreateUsagePlan"), "CreateUsagePlan", "PER_API", "SHARED", "NONE") {
	case "PER_API":
		plan.addUsagePlan(a.id, []*planUser{user})
	case "SHARED":
		a.planUsers = append(a.planUsers, user)
		for _, part := range usagePlanParts {
			a.alias(a.id+"."+part, sharedPrefix+part)
		}
	case "":
		for _, part := range usagePlanParts {
			a.mayGenerate(a.id+part, a.id+"."+part, sharedPrefix+part)
		}
		// The dotted names must lead somewhere, whichever plan it turns out to be.
		plan.addUsagePlan(a.id, []*planUser{user})
	}
}

// addUsagePlan generates a plan for some stages, a key, and the link between the two.
func (b *builder) addUsagePlan(prefix string, users []*planUser) {
	var stages, stageKeys list
	var apiIDs []string
	for _, user := range users {
		stages = append(stages, object{{"ApiId", ref(user.apiID)}, {"Stage", ref(user.stageID)}})
		stageKeys = append(stageKeys, object{{"RestApiId", ref(user.apiID)}, {"StageName", ref(user.stageID)}})
		apiIDs = append(apiIDs, user.apiID)
	}
	plan := b.add(prefix+"UsagePlan", "AWS::ApiGateway::UsagePlan", object{{"ApiStages", stages}},
		b.copyFilled("UsagePlanName", "Description", "Quota", "Throttle", "Tags")).dependOn(apiIDs...)
	key := b.add(prefix+"ApiKey", "AWS::ApiGateway::ApiKey", object{{"Enabled", true}, {"StageKeys", stageKeys}}).dependOn(plan.id)
	b.add(prefix+"UsagePlanKey", "AWS::ApiGateway::UsagePlanKey", object{{"KeyId", ref(key.id)}, {"KeyType", "API_KEY"}, {"UsagePlanId", ref(plan.id)}}).
		dependOn(key.id)
}

// sharedUsagePlan takes its settings from the last API that uses it, and the most cautious policies of them all.
func (b *builder) sharedUsagePlan(users []*planUser) {
	var conditions []*syntax.Node
	var deletion, replacement *syntax.Node
	for _, user := range users {
		conditions = append(conditions, user.from.condition())
		if policy := filled(user.from.body.Get("DeletionPolicy")); deletion == nil || policy.Literal() == "Retain" {
			deletion = policy
		}
		policy := filled(user.from.body.Get("UpdateReplacePolicy"))
		if replacement == nil || policy.Literal() == "Retain" || policy.Literal() == "Snapshot" && replacement.Text == "Delete" {
			replacement = policy
		}
	}
	last := users[len(users)-1]
	b = b.forContribution(&last.contribution)
	b.body = b.node(object{{"Condition", b.sharedPlanCondition(distinctConditions(conditions))}, {"DeletionPolicy", deletion}, {"UpdateReplacePolicy", replacement}})
	b.addUsagePlan(sharedPrefix, users)
	b.propagateTags(last.tags)
}

func (b *builder) sharedPlanCondition(conditions []*syntax.Node) *syntax.Node {
	const name = "SharedUsagePlanCondition"
	switch len(conditions) {
	case 0:
		return nil
	case 1:
		defined := b.defineCondition(name, holds(conditions[0]))
		b.printAs(conditions[0])
		return defined
	}
	return b.defineCondition(name, anyHolds(conditions))
}
