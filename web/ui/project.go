//go:build js

package ui

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/web/state"
)

const (
	// maxFileRows is how many tabs, or rows of the list of files, can be drawn within a frame or two.
	maxFileRows = 60
	maxNestings = 6
)

// fileTabs draws the tabs of a project's files, or of the run of them that holds the root or the open one.
func (p *Page) fileTabs() (tabs elements) {
	namesakes := map[string]int{}
	for _, file := range p.Paths {
		namesakes[path.Base(file)]++
	}
	at := slices.Index(p.Paths, cmp.Or(p.OpenFile, p.Path))
	from := max(at, 0) / maxFileRows * maxFileRows
	for _, file := range p.Paths[from:min(from+maxFileRows, len(p.Paths))] {
		label := either(namesakes[path.Base(file)] > 1, file, path.Base(file))
		tabs = append(tabs, tab(file == p.OpenFile, p.rootMark(file), tooltip(file), text(label), p.problemCount(file), onClick(func() { p.ShowFile(file) })))
	}
	return tabs
}

func (p *Page) rootMark(file string) class {
	return classIf(file == p.Path, "root "+string(icon("play")))
}

func (p *Page) problemCount(file string) *element {
	tally := p.Tally(file)
	count := tally.Errors + tally.Warnings
	return when(count > 0, el("span", class("count"), class(either(tally.Errors > 0, string(core.Error), string(core.Warning))),
		unseen(", "), text(strconv.Itoa(count)), unseen(either(count == 1, " problem", " problems"))))
}

// projectBars gives the tabs a line of their own. The next says what is being evaluated, and how the open file is part of it.
func (p *Page) projectBars(tabs *element, tools elements) *element {
	root := button(class("plain link"), tooltip("Open the root template"), text(p.Path), onClick(func() { p.ShowFile(p.Path) }))
	var role parts
	switch {
	case p.OpenFile == p.Path:
		role = parts{text("Root stack: "), el("strong", text(p.Path))}
	case p.IsIncluded(p.OpenFile):
		role = parts{text(either(p.Includer(p.OpenFile) == "", "No template includes this. Root stack: ", "Included by ")), root}
	default:
		role = parts{text("Nested in "), root, text(" as "), p.nestings()}
	}
	makeRoot := button(class("small"), text("Make it the root"), tooltip("Evaluate it by itself, with inputs of its own"),
		onClick(func() { p.EvaluateAlone(p.OpenFile) }))
	return el("div", class("region"),
		el("div", class("bar documents file-tabs"), tabs,
			button(class("quiet small"), icon("open"), text(suggest.Count(len(p.Paths), "file")), opensDialog(), onClick(p.ShowFiles))),
		el("div", class("bar project"), el("p", testID("root"), icon("play"), role), when(len(p.StackPath) > 0 && p.OpenFile != "", makeRoot),
			el("div", class("tools"), tools)),
	)
}

// nestings names the stack in view, and offers the others that have the same file.
func (p *Page) nestings() (names elements) {
	names = elements{el("strong", text(breadcrumb(state.Tab(p.StackPath))))}
	if p.OpenFile == "" {
		return names
	}
	for _, stackPath := range p.Nestings(p.OpenFile) {
		if name := state.Tab(stackPath); name != state.Tab(p.StackPath) && len(names) < maxNestings {
			names = append(names, el("span", text(", or "), button(class("plain link"), text(breadcrumb(name)), onClick(func() { p.ShowTab(name) }))))
		}
	}
	return names
}

func (p *Page) filesDialog() *element {
	found := slices.DeleteFunc(slices.Clone(p.Paths), func(file string) bool {
		return !strings.Contains(strings.ToLower(file), strings.ToLower(strings.TrimSpace(p.Form.Text)))
	})
	// Among hundreds, those with errors would otherwise be out of sight.
	slices.SortStableFunc(found, func(a, b string) int { return min(p.Tally(b).Errors, 1) - min(p.Tally(a).Errors, 1) })
	var rows elements
	for _, file := range found[:min(len(found), maxFileRows)] {
		open := func() {
			p.CloseDialog()
			p.ShowFile(file)
			p.ShowView(state.ViewTemplate)
		}
		rows = append(rows, el("li", class("file"),
			button(class("plain"), p.rootMark(file), text(file), p.problemCount(file), onClick(open)),
			when(p.CanClose(file), iconButton("close", "Close "+file, class("small"), onClick(func() { p.CloseFile(file) }))),
		))
	}
	return p.dialogWith("Files",
		el("input", attr("type", "search"), autofocus(), ariaLabel("Search files"), attr("placeholder", "Search by name or folder"), verbatim(),
			fieldValue(p.Form.Text), onInput(p.SetFormText)),
		when(len(rows) > 0, el("ul", class("files"), rows)),
		when(len(found) == 0, hint("No file matches the search.")),
		when(len(found) > len(rows), hint("And "+suggest.Count(len(found)-len(rows), "more file")+": search to find them.")),
		when(!p.Embedded, row(button(icon("new"), text("Add files"), onClick(func() { p.Browser.PickFile(false) })))),
	)
}
