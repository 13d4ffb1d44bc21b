package eval

import (
	"strings"

	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// NestedStackType is the type of a resource that is a stack of its own.
const NestedStackType = "AWS::CloudFormation::Stack"

func (w *walker) resource() {
	entry := w.out.Entry
	w.out.Value = w.conditionalBody(invalidResourceCondition)
	if entry.Type == "" || entry.IsOpaque() {
		return
	}
	w.out.Schema = w.resourceSchema()
	if entry.Replaced {
		return
	}
	var given stack.Resource
	if w.Mode != Check {
		given = w.mocks[entry.Name]
		if byWrittenName, isGiven := w.mocks[entry.WrittenName]; isGiven && entry.WrittenName != "" {
			given = byWrittenName
		}
	}
	w.out.stackName = w.mockStack.Name
	w.out.mock = w.mockStack.Resource(entry.Name, w.out.Schema, entry.Type, w.out.Properties(), given)
	if w.Renew != nil {
		w.out.mock.Renew(w.Renew(w.Evaluator, w.out))
	}
	if entry.Type == NestedStackType && !w.out.Dropped() {
		w.nest()
	}
}

func (w *walker) resourceSchema() *schemas.Resource {
	name := w.out.Entry.Type
	schema, status := w.Schema(name)
	if status == schemas.Found {
		return schema
	}
	// Both the schema and the list of types may have arrived by the next edit.
	w.out.volatile = true
	span := w.out.Entry.Body.Get("Type").Span
	notChecked := NotChecked.At(span, "")
	switch {
	case status == schemas.NotLoaded:
		notChecked.Message = "The schema of " + name + " could not be loaded, so this resource was not checked."
	case IsModule(name):
		notChecked.Message = "What a module holds is not known here, so this resource was not checked."
	case strings.Count(name, "::") == 2 && !strings.HasPrefix(strings.ToUpper(name), "AWS:") && !w.isMisspeltAWS(name):
		notChecked.Message = finding.Quote(name) + " is not one of AWS's types, so this resource was not checked. If it is a private type, add its schema to the stack file."
	default:
		w.refuse(w.suggest(UnknownResourceType.At(span, "There is no resource type "+finding.Quote(name)+"."), name, w.typesLike(name), ""))
		return nil
	}
	w.refuse(notChecked)
	return nil
}

// typesLike lists the types that share a name's service or its last part. One typo spoils only one of the two.
func (w *walker) typesLike(name string) []string {
	if w.suggestions < 0 {
		return nil
	}
	types, _ := w.Catalog.Types()
	split := strings.LastIndexByte(name, ':') + 1
	service, last := name[:split], name[split:]
	var like []string
	for _, candidate := range types {
		if split > 0 && len(candidate) > split && candidate[split-1] == ':' && strings.EqualFold(candidate[:split], service) ||
			len(candidate) > len(last) && candidate[len(candidate)-len(last)-1] == ':' && strings.EqualFold(candidate[len(candidate)-len(last):], last) {
			like = append(like, candidate)
		}
	}
	const typesPerComparison = 20
	w.suggestions -= len(types) / typesPerComparison
	return like
}

func (w *walker) isMisspeltAWS(name string) bool {
	vendor, rest, _ := strings.Cut(name, "::")
	if len(vendor) > len("AWS")+1 {
		return false
	}
	_, status := w.Schema("AWS::" + rest)
	return status == schemas.Found
}

// IsModule tells whether a type is a module of the registry.
func IsModule(typeName string) bool { return strings.HasSuffix(typeName, "::MODULE") }

func (w *walker) dependsOn(node *syntax.Node) *value.Value {
	seen := map[string]bool{}
	for _, item := range template.OneOrMany(node) {
		switch {
		case item.IsScalar() && seen[item.Text]:
			w.refuse(invalidDependsOn.At(item.Span, "DependsOn already names "+finding.Quote(item.Text)+".").As(finding.Info))
		case item.IsScalar():
			seen[item.Text] = true
			target := name{Word: template.WordOf(item)}
			if entry, result := w.findResource(item.Text); entry != nil {
				w.use(Use{Target: entry, DependsOn: true, Name: target.Word}, result)
			} else if !w.out.Entry.Replaced || !w.Serverless.IsConnector(item.Text) {
				w.undefinedResource(target, invalidDependsOn)
			}
		case w.Template.HasExtensions && template.IsCall(item):
			return w.eval(node)
		default:
			w.refuse(invalidDependsOn.At(item.Span, "DependsOn takes the logical ids of resources, as plain text.").WithFix(unwrapName(item)))
			return value.Failure
		}
	}
	return w.eval(node)
}

// use notes that a resource is needed, and reports the scenarios in which it is not there.
// It gives nil if the resource may be read.
func (w *walker) use(use Use, target *Result) *value.Value {
	if w.untaken {
		return value.NewUnknown(value.Any, use.Target.Name, "this branch is not taken")
	}
	use.When, use.source = scenarioOf(w.environment), target
	w.out.Uses = append(w.out.Uses, use)
	if target == nil {
		return value.NewUnknown(value.Any, use.Target.Name, use.Target.Name+" depends on this in turn")
	}
	if w.out.Entry.Replaced {
		// SAM may leave this reference out. Any that it keeps is judged in the resource that it generates.
		if target.Dropped() {
			return value.NewUnknown(value.Any, use.Target.Name, use.Target.Name+" is left out")
		}
		return nil
	}
	missing := scenario.And(w.when, scenario.Not(target.Guard))
	if missing == scenario.Never || scenario.Conflict(w.context, missing) {
		return nil
	}
	condition := use.Target.Body.Get("Condition")
	if !condition.IsScalar() {
		return nil
	}
	rule := conditionalTarget
	if use.DependsOn {
		rule = invalidDependsOn
	}
	f := rule.At(use.Name.Span(), use.Target.Name+" exists only when "+condition.Text+" is true, but is needed here when it is false.").
		Also(condition.Span, "The condition of "+use.Target.Name)
	if own := w.out.Entry; own.Section == template.Outputs && !own.Looped && !w.console && w.context == nil && own.Body.Get("Condition") == nil && !use.Target.Looped {
		written := syntax.Quote(condition.Text, w.Template.Doc.Format)
		f.Fix = template.InsertPair("Give this output the same condition", w.Template.Doc, own.Body, own.Body.Pairs[0].Key, "Condition", written)
	}
	if !target.Dropped() {
		w.record(f.Under(w.context, missing))
		return nil
	}
	if target.Exists.Origin == value.Invented {
		return value.NewUnknown(value.Any, use.Target.Name, "an invented value leaves "+use.Target.Name+" out")
	}
	f.Message = use.Target.Name + " is needed here, but is left out because " + condition.Text + " is false."
	return w.failOnType(f)
}
