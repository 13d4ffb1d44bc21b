package sam

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/internal/sam/python"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

func (b *builder) stateMachine() {
	tags := b.tagList(b.node(object{{"stateMachine:createdBy", createdBy}}), b.get("Tags"))
	machine := b.replace(object{{"StateMachineName", b.get("Name")}, {"StateMachineType", b.get("Type")}}, b.machineDefinition(), object{
		{"RoleArn", b.filled("Role")},
		{"LoggingConfiguration", b.get("Logging")},
		{"TracingConfiguration", b.get("Tracing")},
		{"Tags", tags},
	})
	if !b.has("Role") {
		r := &role{}
		b.addWrittenPolicies(r)
		if isTrue(b.get("Tracing").Get("Enabled")) {
			r.managed.add(b.near(b.key("Tracing")).tracingPolicy())
		}
		machine.properties.set("RoleArn", b.addExecutionRole("states", r, tags).arn())
	}
	t := &target{callee: callee{id: b.id}, boundary: b.filled("PermissionsBoundary"), owner: b}
	if alias := b.publishMachineAlias(); alias != nil && b.has("UseAliasAsEventTarget") {
		t.id = alias.id
	}
	for _, e := range b.events() {
		switch e.eventType.Text {
		case "Api":
			e.restEvent(t)
		case "Schedule", "CloudWatchEvent", "EventBridgeRule":
			if e.eventType.Text != "Schedule" && e.key("Enabled") != nil {
				e.refuse(e.key("Enabled"), "A state machine's "+e.eventType.Text+" event cannot have Enabled. Set State to ENABLED or DISABLED.")
			}
			e.ruleEvent(t)
		case "ScheduleV2":
			e.scheduleEvent(t)
		default:
			// The rules on properties report the type.
			e.mayGenerateAnything()
		}
	}
	b.propagateTags(b.propagatedTags())
}

// machineDefinition turns a written definition into lines of JSON, and each function in it into a substitution.
func (b *builder) machineDefinition() object {
	written, substitutions := b.filled("Definition"), b.filled("DefinitionSubstitutions")
	if written == nil && b.key("Definition") != nil && !b.has("DefinitionUri") {
		b.refuse(b.key("Definition"), "SAM needs the state machine's definition here. Fill it in, or give DefinitionUri instead.")
	}
	switch {
	case written == nil:
		return object{{"DefinitionS3Location", b.location("DefinitionUri", plainLocation)}, {"DefinitionSubstitutions", substitutions}}
	case isOpaque(written) || !b.needMap(written, "Definition"):
		return object{{"Definition", written}, {"DefinitionSubstitutions", substitutions}}
	}
	b = b.near(b.key("Definition"))
	var extracted object
	plain := b.extractFunctions(written, &extracted)
	if extracted != nil {
		substitutions = updated(substitutions, b.node(extracted))
	}
	text := python.JSON{Comma: ",", Colon: ": ", Indent: "    ", SortKeys: true}.Dumps(plain)
	return object{
		{"DefinitionString", b.node(object{{"Fn::Join", list{"\n", strings.Split(text, "\n")}}})},
		{"DefinitionSubstitutions", substitutions},
	}
}

var dynamicReference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\{\{resolve:[a-z-]+:.+\}\}$`) })

// extractFunctions copies a map or a list, with a numbered placeholder for each function and dynamic reference within it.
func (b *builder) extractFunctions(node *syntax.Node, extracted *object) *syntax.Node {
	replace := func(inner *syntax.Node) *syntax.Node {
		if !isFunction(inner) && (!strings.HasPrefix(inner.Text, "{{") || !dynamicReference().MatchString(inner.Text)) {
			return b.extractFunctions(inner, extracted)
		}
		name := "definition_substitution_" + strconv.Itoa(len(*extracted)+1)
		*extracted = append(*extracted, field{name, inner})
		return withText(inner, "${"+name+"}")
	}
	copied := *node
	copied.Items, copied.Pairs = slices.Clone(node.Items), python.SortedPairs(node)
	for i, item := range copied.Items {
		copied.Items[i] = replace(item)
	}
	for i, pair := range copied.Pairs {
		copied.Pairs[i].Value = replace(pair.Value)
	}
	return &copied
}

// publishMachineAlias generates a version and an alias if they are asked for, and gives the alias or nil.
func (b *builder) publishMachineAlias() *draft {
	if !b.has("AutoPublishAlias") {
		for _, key := range []string{"UseAliasAsEventTarget", "DeploymentPreference"} {
			if b.has(key) {
				b.refuseWithout(key, "AutoPublishAlias")
			}
		}
		return nil
	}
	name := b.afterExtensions(b.get("AutoPublishAlias"))
	if !name.IsScalar() && !b.needKind(name, syntax.String, "AutoPublishAlias") {
		b.mayGenerate(b.id + "Alias")
	}
	at := b.near(name)
	version := at.add(b.id+"Version", "AWS::StepFunctions::StateMachineVersion", object{
		{"StateMachineArn", ref(b.id)}, {"StateMachineRevisionId", getAtt(b.id, "StateMachineRevisionId")},
	})
	for _, policy := range []string{"DeletionPolicy", "UpdateReplacePolicy"} {
		version.attributes.set(policy, or(b.body.Get(policy), "Retain"))
	}
	preference := at.node(or(b.filled("DeploymentPreference"), object{{"Type", "ALL_AT_ONCE"}}))
	return at.add(b.id+"Alias"+name.Literal(), "AWS::StepFunctions::StateMachineAlias", object{
		{"Name", name}, {"DeploymentPreference", with(preference, "StateMachineVersionArn", at.node(ref(version.id)))},
	})
}
