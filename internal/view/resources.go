package view

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// resourceRows gives the first rows that match the search, and how many match in all. Each stack's rows come before
// those of the stacks nested in it.
func (p *presenter) resourceRows(options InspectOptions) (rows []ResourceRow, count int) {
	search := strings.ToLower(strings.TrimSpace(options.Search))
	depth := len(p.evaluator.StackPath)
	for queue := []*presenter{p}; len(queue) > 0; queue = queue[1:] {
		current := queue[0]
		for _, resource := range current.evaluator.Section(template.Resources) {
			if search != "" && resource.Child != nil && !resource.Dropped() {
				queue = append(queue, newPresenter(resource.Child, p.reveal))
			}
			if search != "" && !resourceMatches(resource, search) {
				continue
			}
			count++
			if len(rows) < options.MaxResources {
				id := strings.Join(append(slices.Clip(current.evaluator.StackPath[depth:]), resource.Entry.Name), "/")
				rows = append(rows, current.resourceRow(resource, id, slices.Contains(options.Open, id)))
			}
		}
	}
	return rows, count
}

func cdkPath(resource *eval.Result) string {
	return resource.Entry.Body.Get("Metadata", "aws:cdk:path").Literal()
}

// resourceMatches looks in a resource's logical id, type, CDK path, Ref and ARNs. The search is in lower case.
func resourceMatches(resource *eval.Result, search string) bool {
	for _, text := range []string{resource.Entry.Name, resource.Entry.Type, cdkPath(resource)} {
		if strings.Contains(strings.ToLower(text), search) {
			return true
		}
	}
	if resource.Dropped() {
		return false
	}
	for _, attribute := range append(eval.AttributeNames(resource.Schema), "") {
		if attribute != "" && !strings.HasSuffix(strings.ToLower(attribute), "arn") {
			continue
		}
		// Finding a resource by a secret would confirm a guess at it.
		if v := resource.Read(attribute); v.IsText() && !v.Sensitive && strings.Contains(strings.ToLower(v.Text), search) {
			return true
		}
	}
	return false
}

func (p *presenter) resourceRow(result *eval.Result, id string, open bool) ResourceRow {
	row := ResourceRow{Row: p.row(result, value.NoValue), ID: id, StackPath: p.evaluator.StackPath, CDKPath: cdkPath(result)}
	if source := result.Entry.Source; source != "" {
		row.Note = "SAM generates this from " + source + "."
	}
	if result.Dropped() {
		return row
	}
	row.Value = p.showMockable(result, "", "ref")
	if !open {
		return row
	}
	row.Properties, row.Access = new(p.show(result.PropertiesOrEmpty())), p.access(result)
	for _, attribute := range eval.AttributeNames(result.Schema) {
		row.Attributes = append(row.Attributes, p.showMockable(result, attribute, "attributes", attribute))
	}
	return row
}

// showMockable shows an attribute, or for "" the Ref, with the slot in the stack file that replaces it.
func (p *presenter) showMockable(resource *eval.Result, attribute string, slot ...string) Shown {
	shown := p.showUnlinked(resource.Read(attribute))
	shown.Key = attribute
	if shown.Kind == KindText || shown.Kind == KindList || shown.Kind == KindMasked {
		shown.Slot = p.evaluator.Slot(resource.Entry.Name, slot...)
	}
	return shown
}
