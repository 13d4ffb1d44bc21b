package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/rulebook"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

// ruleGroup is the rules about one service, or about templates in general.
type ruleGroup struct {
	Name, Anchor string
	Rules        []rulebook.Rule
}

const generalAnchor = "general"

// sortKey puts the general rules first, and the services in the order of their names.
func (g ruleGroup) sortKey() string {
	if g.Anchor == generalAnchor {
		return ""
	}
	return strings.ToLower(g.Name)
}

// rulePages gives the page that searches the rules, and one for each rule.
func rulePages() ([]staticPage, error) {
	workspace := core.NewWorkspace(core.Config{Schemas: embedded.Source()})
	var pages []staticPage
	byService := map[string][]rulebook.Rule{}
	for _, rule := range rulebook.All() {
		var err error
		if rule.Example, err = markedExample(workspace, rule); err != nil {
			return nil, fmt.Errorf("the example of %s: %w", rule.ID, err)
		}
		byService[rule.Service] = append(byService[rule.Service], rule)
		pages = append(pages, staticPage{"rules/" + rule.ID + ".html", rule.ID + ": " + rule.Title, "rule", rule})
	}
	var groups []ruleGroup
	for service, rules := range byService {
		groups = append(groups, ruleGroup{rulebook.ServiceName(service), cmp.Or(service, generalAnchor), rules})
	}
	slices.SortFunc(groups, func(a, b ruleGroup) int { return strings.Compare(a.sortKey(), b.sortKey()) })
	return append(pages, staticPage{"rules/index.html", "Rules", "rules", groups}), nil
}

// markedExample marks the lines at fault in an example that has no marks, as those made from facts have not.
func markedExample(workspace *core.Workspace, rule rulebook.Rule) (string, error) {
	if rule.Example == "" || wantMark.MatchString(rule.Example) {
		return rule.Example, nil
	}
	given, err := stack.Parse(rule.Stack)
	if err != nil {
		return "", err
	}
	doc, err := workspace.Open("example", rule.Example)
	if err != nil {
		return "", err
	}
	result, err := doc.Check(context.Background(), core.CheckOptions{Stack: given})
	lines := strings.Split(rule.Example, "\n")
	for _, d := range result.Diagnostics {
		if d.Rule == rule.ID {
			lines[d.Start.Line-1] += " # want " + rule.ID
		}
	}
	return strings.Join(lines, "\n"), err
}
