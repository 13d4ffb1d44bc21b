//go:build js

package ui

import (
	"cmp"
	"strconv"

	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/state"
)

func (p *Page) valuesPane() *element {
	inspection := &p.Inspection
	return scrolling("Values",
		p.section("Outputs", state.ListOutputs, inspection.Outputs, "Add an Outputs section to see the values that this stack would give."),
		when(len(inspection.Conditions) > 0, p.section("Conditions", state.ListConditions, inspection.Conditions, "")),
		p.imports(),
		p.resources(),
		when(inspection.ResourceCount > 0, legend()),
	)
}

func legend() *element {
	return el("ul", class("legend"),
		el("li", el("span", class("invented")), text("a made-up example")),
		el("li", el("span", class("given")), text("from your inputs")),
		el("li", text("Unmarked: fixed by the template")),
	)
}

func sectionHead(title string, count int, extra *element) *element {
	return el("div", class("section-head"), el("h2", text(title)), el("span", class("count"), text(strconv.Itoa(count))), extra)
}

func (p *Page) emptyState(isEmpty bool, advice string) *element {
	if !isEmpty || !p.Inspected {
		return nil
	}
	return el("p", class("empty"), text(either(p.Failure == "", advice, "Nothing can be shown until the template is checked.")))
}

func (p *Page) section(title, list string, entries []view.Row, advice string) *element {
	return el("div",
		sectionHead(title, len(entries), nil),
		p.rows(list, len(entries), len(entries), func(i int) *element { return p.entry(list, &entries[i]) }),
		p.emptyState(len(entries) == 0, advice),
	)
}

// entry is the row of an output, a condition or a nested stack's parameter.
func (p *Page) entry(list string, entry *view.Row) *element {
	var marker parts
	if list == state.ListOutputs {
		marker = parts{testID("output-" + entry.Name)}
	}
	var export *element
	if entry.Export != nil {
		name := *entry.Export
		name.Key = "exported as"
		export = p.entryValue(p.StackPath, entry, &name)
	}
	return el("li", class("entry"), classIf(entry.Exists == view.LeftOut, "absent"),
		button(class("plain name"), tooltip("Go to its source"), text(entry.Name), p.onJumpTo(p.StackPath, entry)),
		el("div", p.ifItExists(p.StackPath, entry, p.entryValue(p.StackPath, entry, &entry.Value, marker)), export, hint(entry.Description)),
	)
}

func (p *Page) onJumpTo(stackPath []string, entry *view.Row) listener {
	return onClick(func() { p.Jump(stackPath, entry.Range) })
}

// ifItExists gives an entry's value, and says if a condition leaves the entry out or may do so.
func (p *Page) ifItExists(stackPath []string, entry *view.Row, value *element) *element {
	condition := cmp.Or(entry.Condition, "its condition")
	if entry.Exists == view.LeftOut {
		return el("div", class("value"),
			el("span", class("nothing"), text("Left out, because "+condition+" is false")),
			p.explainButton(entry.Name, stackPath, view.Target{Entry: entry.Name, Range: entry.Range}),
		)
	}
	return el("div", value, when(entry.Exists == view.MayExist, hint("May exist: "+condition+" is not known.")))
}

func (p *Page) resources() *element {
	resources, count := p.Inspection.Resources, p.Inspection.ResourceCount
	search := el("input", attr("type", "search"), ariaLabel("Search resources"), attr("placeholder", "Search by name, id or ARN"), verbatim(),
		fieldValue(p.Search), onInput(p.SetSearch))
	advice := either(p.Search == "", "Add a resource under Resources to see its physical id and properties.", "No resource matches the search.")
	return el("div",
		sectionHead("Resources", count, when(count > 0 || p.Search != "", search)),
		p.rows(state.ListResources, len(resources), count, func(i int) *element { return p.resource(&resources[i]) }),
		p.emptyState(count == 0, advice),
	)
}

func (p *Page) resource(resource *view.ResourceRow) *element {
	var details *element
	if p.IsOpen(resource.ID) {
		details = p.resourceDetails(resource)
	}
	return el("li", class("entry"), classIf(resource.Exists == view.LeftOut, "absent"),
		button(class("plain name disclosure"), icon("chevron"), text(breadcrumb(resource.ID)), ariaState("aria-expanded", details != nil),
			onClick(func() { p.ToggleResource(resource.ID) })),
		el("div",
			p.ifItExists(resource.StackPath, &resource.Row, p.refValue(resource)),
			hint(resource.Type+either(resource.CDKPath == "", "", " · "+resource.CDKPath)),
		),
		details,
	)
}

func (p *Page) resourceDetails(resource *view.ResourceRow) *element {
	details := elements{hint(resource.Note), p.access(resource)}
	if resource.Properties != nil {
		details = append(details, el("h3", text("Properties")), p.entryValue(resource.StackPath, &resource.Row, resource.Properties))
	}
	if len(resource.Attributes) > 0 {
		details = append(details, el("h3", text("Attributes")), p.entryValue(resource.StackPath, &resource.Row, &view.Shown{Kind: view.KindMap, Items: resource.Attributes}))
	}
	return el("div", class("details"),
		el("div", details),
		button(class("small"), icon("code"), text("Go to its source"), p.onJumpTo(resource.StackPath, &resource.Row)),
	)
}

func (p *Page) imports() *element {
	imports := p.Inspection.Imports
	return when(len(imports) > 0, el("div",
		sectionHead("Imports", len(imports), nil),
		p.rows(state.ListImports, len(imports), len(imports), func(i int) *element { return p.imported(&imports[i]) }),
	))
}

func (p *Page) imported(entry *view.ImportRow) *element {
	source := parts{text(either(entry.Kind == "", "From ", state.Capitalised(entry.Kind)+", from "))}
	for i, exporter := range entry.Exporters {
		source = append(source, text(either(i == 0, "", " or ")), button(class("plain link"), tooltip("Go to the output that exports it"),
			text(exporter.File+" › "+exporter.Output), onClick(func() { p.JumpInFile(exporter.File, exporter.Range) })))
	}
	if len(entry.Exporters) == 0 {
		source = parts{text("No template here exports it.")}
	}
	return el("li", class("entry"), testID("import"),
		button(class("plain name"), tooltip("Go to its source"), text(entry.Name), p.onJumpTo(p.StackPath, &entry.Row)),
		el("div", p.value(&entry.Value), el("p", class("hint"), source)),
	)
}
