package update

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// scope is one entry of the new version, with both versions of its stack. The deployed one may be nil.
type scope struct {
	*Previewer
	before, after *eval.Evaluator
	result        *eval.Result
}

// comparedKeys are the keys of a resource or an output that an update acts on. DependsOn and Condition are not.
var comparedKeys = []string{
	"Properties", "Metadata", "DeletionPolicy", "UpdateReplacePolicy", "UpdatePolicy", "CreationPolicy", "Value", "Export", "Description",
}

// compare works out what becomes of the entry.
func (s scope) compare() *comparison {
	entry := s.result.Entry
	c := &comparison{Before: find(s.before, entry.Section, entry.Name), facts: factsOf(s.after, s.result)}
	if !s.result.Dropped() {
		c.After = s.result
	}
	switch {
	case c.Before == nil && c.After == nil:
	case c.Before == nil:
		c.action, c.Uncertain, c.Cause = Add, c.After.Guard != nil, s.existenceCause(nil)
	case c.After == nil:
		c.action, c.Uncertain, c.Cause = Remove, c.Before.Guard != nil, s.existenceCause(c.Before)
		c.facts = factsOf(s.before, c.Before)
	default:
		s.compareBodies(c)
		s.compareExistence(c)
	}
	return c
}

func (s scope) compareBodies(c *comparison) {
	before, after := c.Before, c.After
	switch {
	case !isReadable(before) || !isReadable(after):
		if template.Canonical(before.Entry.Body) != template.Canonical(after.Entry.Body) {
			c.action, c.Uncertain = Modify, true
		}
		return
	case before.Entry.Type != after.Entry.Type:
		c.changeType()
		return
	}
	d := differ{scope: s, keys: c.facts.Keys, body: writtenBody(s.after, after.Entry)}
	for _, key := range comparedKeys {
		if key == "Description" && after.Entry.Section == template.Resources {
			continue
		}
		field, _ := after.Value.Field(key)
		at := pair{before: before.Value.Get(key), after: field.Value, span: after.Entry.Key.Span}
		if key == "Properties" {
			at.before, at.after = before.PropertiesOrEmpty(), after.PropertiesOrEmpty()
		}
		d.diff([]step{{key: key}}, at.movedTo(field.KeyAt, d.body))
	}
	c.Differences = d.found
	if len(c.Differences) > 0 {
		c.Uncertain = !slices.ContainsFunc(c.Differences, func(d *Difference) bool { return !d.Uncertain })
		s.decideEffects(c)
	}
}

// bodyText is where an entry's body is written.
type bodyText struct {
	template *template.Template
	span     syntax.Span
}

// contains leaves out the files that the body includes. Span.Contains would also leave out a SAM function's events.
func (b bodyText) contains(inner syntax.Span) bool {
	return b.template.IncludeAt(inner) == b.template.IncludeAt(b.span) && b.template.Contains(b.span, inner)
}

// writtenBody gives an entry's body, or that of the resource which SAM generates it from.
func writtenBody(evaluator *eval.Evaluator, entry *template.Entry) bodyText {
	if entry.Source != "" {
		if source := evaluator.Written.Find(template.Resources, entry.Source); source != nil {
			return bodyText{evaluator.Written, source.Body.Span}
		}
	}
	return bodyText{evaluator.Written, entry.Body.Span}
}

func isReadable(r *eval.Result) bool {
	return r.Value.State == value.Known && (r.Entry.Type != "" || r.Entry.Section != template.Resources)
}

func (c *comparison) changeType() {
	before, after := c.Before.Value.Get("Type"), c.After.Value.Get("Type")
	span := c.After.Entry.Body.Get("Type").Span
	c.action, c.Differences = Replace, []*Difference{{Path: "Type", Before: before, After: after, Effect: Replace, Span: span}}
	message := "CloudFormation cannot change the type of " + c.Name() + " from " + c.Before.Entry.Type + ". Give the new resource another logical id."
	c.findings = append(c.findings, typeChanged.At(span, message))
}

// compareExistence allows for a condition that is unknown in one version, and is not the same in the other.
func (s scope) compareExistence(c *comparison) {
	before, after := c.Before, c.After
	if c.action != "" || before.Guard == nil && after.Guard == nil || before.Exists.Identity() == after.Exists.Identity() {
		return
	}
	c.action, c.Uncertain, c.Cause = Add, true, s.existenceCause(before)
	if after.Guard != nil {
		c.action = Remove
	}
}

// existenceCause says what the entry's condition has to do with its coming or going. Before is nil unless it is deployed.
func (s scope) existenceCause(before *eval.Result) *Cause {
	condition := s.result.Entry.Body.Get("Condition")
	if !condition.IsScalar() || s.before == nil || before == nil && !isDeclared(s.before, s.result.Entry) {
		return nil
	}
	if cause := s.conditionCause(condition.Text); cause != nil {
		return cause
	}
	return newCause("Its condition is now "+condition.Text+", which is "+truthOf(s.result.Exists), Location{s.after, condition.Span}, nil)
}

// comparison is all that follows from two versions of one entry. It is kept for as long as both results are.
type comparison struct {
	// Before and After are nil where that version does not deploy the entry.
	Before, After *eval.Result
	Differences   []*Difference
	// Cause says why an entry that both templates have is added or removed.
	Cause *Cause
	// Uncertain is set if unknown values decide whether it changes at all.
	Uncertain bool

	// action is "" if the entry itself does not change.
	action Action
	facts  *Facts
	// renewed names the attributes that get new values although the resource stays.
	renewed []string
	// findings are those that follow from its own differences alone.
	findings []finding.Finding
	// change, loss, held, wanted, offers and hasNewARN are nil until they are first needed.
	change *Change
	loss   *loss
	// held is the claims of the old resource, and wanted those of the new one.
	held, wanted []claim
	offers       *offers
	hasNewARN    *bool
	// lastPass is the last preview that used it.
	lastPass int
}

// Result is the entry as the new version has it, or else as the old one does.
func (c *comparison) Result() *eval.Result {
	if c.After != nil {
		return c.After
	}
	return c.Before
}

// Name is the logical id.
func (c *comparison) Name() string { return c.Result().Entry.Name }

// decisive gives the difference that has the gravest effect, or nil if there is none.
func (c *comparison) decisive() *Difference {
	var decisive *Difference
	for _, d := range c.Differences {
		if decisive == nil || d.Effect.gravity() > decisive.Effect.gravity() {
			decisive = d
		}
	}
	return decisive
}

// replacementInWords starts a sentence on why the resource is replaced.
func (c *comparison) replacementInWords() string {
	needs := " needs a new "
	if c.action == MayReplace {
		needs = " may need a new "
	}
	return "The change to " + c.decisive().Path + needs + c.Name()
}
