package eval

import (
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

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
