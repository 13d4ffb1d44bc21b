package update

import (
	"cmp"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Fate is what becomes of a resource that is removed or replaced.
type Fate string

// The fates.
const (
	Deleted Fate = "deleted"
	// Snapshotted is deleted after a snapshot.
	Snapshotted Fate = "snapshot"
	Retained    Fate = "retained"
	// Protected is left behind, because AWS refuses to delete it.
	Protected Fate = "protected"
	// UnknownFate rests on a policy whose value is not known.
	UnknownFate Fate = "unknown"
)

// Outcome is what becomes of an old resource and its data.
type Outcome struct {
	// Fate is set if it is removed or replaced.
	Fate Fate
	// Loses is set if stored data is deleted with no snapshot, and MayLose if that is possible but not sure.
	Loses, MayLose bool
}

// loss is an outcome, with a warning if data may be lost.
type loss struct {
	Outcome
	warning *finding.Finding
}

// fate gives "" for a resource that stays. A removal follows the deployed template, and a replacement the new one.
func (c *comparison) fate() Fate {
	var chosen *value.Value
	switch {
	case c.action == Remove:
		chosen = c.Before.Value.Get("DeletionPolicy")
		if chosen == nil && c.hasData() != value.No {
			chosen = value.Text(c.facts.DefaultPolicy, value.Template)
		}
	case c.action.Replaces():
		chosen = c.After.Value.Get("UpdateReplacePolicy")
	default:
		return ""
	}
	switch {
	case chosen != nil && !chosen.IsText():
		return UnknownFate
	case chosen != nil && (chosen.Text == "Retain" || chosen.Text == "RetainExceptOnCreate"):
		return Retained
	case holds(c.Before.Entry, c.Before.PropertiesOrEmpty(), c.facts.ProtectedWhen...) == value.Yes:
		return Protected
	case chosen != nil && chosen.Text == "Snapshot":
		return Snapshotted
	default:
		return Deleted
	}
}

func (c *comparison) hasData() value.Truth {
	switch schema := c.Before.Schema; {
	case c.Before.Entry.Type == eval.NestedStackType:
		// It is one whose template is not at hand.
		return value.Maybe
	case c.facts.Data == "" && (schema == nil || !schema.Stateful):
		return value.No
	default:
		return holds(c.Before.Entry, c.Before.PropertiesOrEmpty(), c.facts.NoDataWhen...).Not()
	}
}

func (p *pass) reportLoss(c *Change) {
	if c.loss == nil {
		c.loss = c.findLoss()
	}
	c.Outcome = c.loss.Outcome
	if c.loss.warning != nil {
		p.report(c, c.loss.warning)
	}
}

func (c *comparison) findLoss() *loss {
	fate := c.fate()
	if fate != Deleted && fate != UnknownFate || c.hasData() == value.No {
		return &loss{Outcome: Outcome{Fate: fate}}
	}
	isSure := c.hasData() == value.Yes && fate == Deleted && c.action != MayReplace && !c.Uncertain
	return &loss{Outcome{Fate: fate, Loses: isSure, MayLose: !isSure}, new(c.lossWarning(isSure))}
}

func (c *comparison) lossWarning(isSure bool) finding.Finding {
	deleted := " may be deleted with "
	if isSure {
		deleted = " is deleted with "
	}
	deleted += cmp.Or(c.facts.Data, "its data") + ". "
	if c.facts.Deletion != "" {
		deleted += c.facts.Deletion + " "
	}
	if c.action == Remove {
		return dataLost.At(syntax.Span{}, c.Name()+deleted+"To keep it, first deploy DeletionPolicy: Retain on it.")
	}
	message := c.replacementInWords() + ", and the old one" + deleted
	if c.After.Value.Get("DeletionPolicy") != nil {
		message += "DeletionPolicy does not cover a replacement. "
	}
	return dataLost.At(c.decisive().Span, message+"To keep it, set UpdateReplacePolicy to Retain.")
}

// retainFix sets the UpdateReplacePolicy of a resource that is written in the template, by SAM's type or its own.
func retainFix(c *Change) *syntax.Fix {
	const label = "Keep the old resource: UpdateReplacePolicy: Retain"
	written := c.reportAt.Evaluator.Written
	entry := written.Find(template.Resources, c.Name())
	if entry == nil || c.After.Entry.Looped {
		return nil
	}
	retain := syntax.Quote("Retain", written.Doc.Format)
	switch chosen := entry.Body.Get("UpdateReplacePolicy"); {
	case chosen == nil:
		return template.AddProperty(label, written.Doc, entry.Body, []string{"UpdateReplacePolicy"}, retain)
	case chosen.IsScalar() && entry.Body.Span.Contains(chosen.Span):
		return syntax.Replace(label, chosen.Span, retain)
	default:
		return nil
	}
}
