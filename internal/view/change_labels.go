package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/update"
	"github.com/cfnplay/cfnplay/internal/value"
)

// Good is the tone of what is safe. The other tones are the severities.
const Good core.Severity = "good"

// Label is a few words, and the tone that gives their colour.
type Label struct {
	Text string        `json:"text"`
	Tone core.Severity `json:"tone,omitempty"`
}

func verdictOf(blocked bool, resources, outputs []*update.Change) Label {
	some := func(test func(*update.Change) bool) bool { return slices.ContainsFunc(resources, test) }
	surely := func(action core.Action) bool {
		return some(func(c *update.Change) bool { return c.Action == action && !c.Uncertain })
	}
	switch {
	case blocked:
		return Label{"This update would fail.", core.Error}
	case some(func(c *update.Change) bool { return c.Loses }):
		return Label{"This update deletes stored data.", core.Error}
	case some(func(c *update.Change) bool { return c.MayLose }):
		return Label{"This update may delete stored data.", core.Warning}
	case surely(core.Replace):
		return Label{"This update replaces resources.", core.Warning}
	case surely(core.Remove):
		return Label{"This update removes resources.", core.Warning}
	case some(func(c *update.Change) bool { return c.Action.Replaces() || c.Action == core.Remove }):
		return Label{"This update may replace or remove resources.", core.Warning}
	case len(resources) > 0:
		return Label{"Nothing is replaced or removed.", Good}
	case len(outputs) > 0:
		return Label{"Only outputs change.", Good}
	}
	return Label{"No changes.", Good}
}

// tallyOf counts the resources of each action, as in "2 resources replaced, 1 added".
func tallyOf(resources []*update.Change) string {
	var parts []string
	for _, kind := range []struct {
		action core.Action
		words  string
	}{{core.Replace, "replaced"}, {core.Remove, "removed"}, {core.MayReplace, "perhaps replaced"}, {core.Modify, "modified"}, {core.Add, "added"}} {
		count := 0
		for _, c := range resources {
			if c.Action == kind.action {
				count++
			}
		}
		switch {
		case count > 0 && parts == nil:
			parts = append(parts, suggest.Count(count, "resource")+" "+kind.words)
		case count > 0:
			parts = append(parts, strconv.Itoa(count)+" "+kind.words)
		}
	}
	return strings.Join(parts, ", ")
}

func actionOf(c *update.Change) Label {
	label := Label{string(c.Action), core.Warning}
	switch c.Action {
	case core.Add:
		label.Tone = Good
	case core.Modify:
		label.Tone = core.Info
	case core.MayReplace:
		label.Text = "may replace"
	}
	if c.Uncertain && c.Action != core.MayReplace {
		label.Text = "may " + label.Text
	}
	return label
}

// consequencesOf gives what makes a change graver than its action, or less grave. The gravest comes first.
func consequencesOf(c *update.Change) []Label {
	var labels []Label
	if c.Fails {
		labels = append(labels, Label{"fails", core.Error})
	}
	if outcome := outcomeOf(c); outcome.Text != "" {
		labels = append(labels, outcome)
	}
	return labels
}

// outcomeOf says what becomes of the old resource and its data. It is zero if there is nothing to say.
func outcomeOf(c *update.Change) Label {
	switch {
	case c.Loses:
		return Label{"loses data", core.Error}
	case c.MayLose:
		return Label{"may lose data", core.Warning}
	case c.Fate == core.Snapshotted:
		return Label{"snapshot kept", Good}
	case c.Fate == core.Retained:
		return Label{"old one kept", Good}
	case c.Fate == core.Protected:
		return Label{"old one left behind", core.Warning}
	}
	return Label{}
}

func effectOf(p core.PropertyChange) Label {
	switch {
	case p.Effect == core.Replace:
		return Label{"forces replacement", core.Warning}
	case p.Effect == core.MayReplace:
		return Label{"may force replacement", core.Warning}
	case p.Uncertain:
		return Label{"may change", core.Info}
	case p.Before.String() == p.After.String():
		return Label{"gets a new value", core.Info}
	}
	return Label{}
}

func summaryOf(c *update.Change) string {
	switch source := c.Result().Entry.Source; {
	case c.RenamedFrom != "":
		return "renamed from " + c.RenamedFrom
	case c.RenamedTo != "":
		return "renamed to " + c.RenamedTo
	case len(c.Differences) == 0 && source != "" && source != c.Name():
		return "generated from " + source
	}
	paths := make([]string, len(c.Differences))
	for i, d := range c.Differences {
		paths[i] = d.Path
	}
	return value.Shorten(strings.Join(paths, ", "), maxSummary)
}

// toneOf gives the gravest tone of a change's action and consequences.
func toneOf(c *update.Change) core.Severity {
	switch outcome := outcomeOf(c); {
	case c.Fails:
		return core.Error
	case outcome.Text != "" && outcome.Tone != Good:
		return outcome.Tone
	}
	return actionOf(c).Tone
}
