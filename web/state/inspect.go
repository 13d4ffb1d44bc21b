package state

import (
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/web/api"
)

// The lists of an inspection.
const (
	ListProblems   = "problems"
	ListParameters = "parameters"
	ListConditions = "conditions"
	ListResources  = "resources"
	ListOutputs    = "outputs"
	ListImports    = "imports"
	// ListChanges stands for each list of the preview.
	ListChanges = "changes"
)

const (
	// pageSize is how many resources show at first, and how many rows a list gains at a time. Drawing them takes well
	// under a frame.
	pageSize = 30
	// wholeList is how many rows the other lists show at first: more than AWS allows of any of them.
	wholeList = 300
	// viewportMargin is how much text beyond the visible is annotated, so that a short scroll needs no call.
	viewportMargin = 2000
	// Schemas that failed to load are tried again after a delay that doubles between these bounds.
	firstRetry, lastRetry = 2000, 60_000
)

type inspector struct {
	query    Query
	viewport core.Range
	open     []string
	// extraRows is what "show more" has added to each list.
	extraRows map[string]int
	// current is set while the inspection's ranges fit the texts.
	current    bool
	retryDelay int
	retrying   bool
	// tallies counts the problems by file, and urls holds the TemplateURL that each tab's stack last had.
	tallies map[string]api.Tally
	urls    map[string]string
}

func (s *Store) inspect() {
	request := s.Request()
	request.Inspect = view.InspectOptions{
		Search: s.Search, MaxResources: s.Limit(ListResources), Open: s.inspector.open, Viewport: s.inspector.viewport,
	}
	s.Ask(&s.inspector.query, s.Call("inspect", request), func(reply Reply) {
		var inspection view.Inspection
		s.Failure = reply.Decode(&inspection)
		if s.Failure != "" {
			inspection.Format, inspection.Nested = s.Inspection.Format, s.Inspection.Nested
			reply.Result = "{}"
		}
		inspection.Problems = view.GravestFirst(inspection.Problems)
		earlier := s.Inspection.Nested
		s.Inspection, s.Inspected, s.inspector.current = inspection, true, true
		s.inspector.tallies = map[string]api.Tally{}
		api.AddTallies(s.inspector.tallies, inspection.Problems)
		if s.followOpenFile() {
			return
		}
		if s.IsIncluded(s.OpenFile) {
			// The values are those of another text.
			reply.Result = toJSON(view.Inspection{Format: s.Format(), Indent: inspection.Indent, Problems: inspection.Problems})
		}
		s.Editor.Annotate(reply.Result)
		s.followRenames(earlier)
		s.retryIf(reply.Incomplete)
	})
}

func (s *Store) retryIf(incomplete bool) {
	i := &s.inspector
	if !incomplete {
		i.retryDelay = 0
	} else if !i.retrying {
		i.retrying, i.retryDelay = true, min(max(2*i.retryDelay, firstRetry), lastRetry)
		s.Browser.After(i.retryDelay, func() {
			i.retrying = false
			if i.retryDelay > 0 {
				s.refresh()
			}
		})
	}
}

// Retry asks the engine again, after a failure.
func (s *Store) Retry() { s.refresh() }

// Scrolled tells which text is in view.
func (s *Store) Scrolled(visible core.Range) {
	if known := &s.inspector.viewport; visible.From < known.From || visible.To > known.To {
		*known = core.Range{From: max(visible.From-viewportMargin, 0), To: visible.To + viewportMargin}
		s.inspect()
	}
}

// Limit is how many rows of a list to show.
func (s *Store) Limit(list string) int {
	if list == ListResources || list == ListChanges {
		return pageSize + s.inspector.extraRows[list]
	}
	return wholeList + s.inspector.extraRows[list]
}

// ShowMore lengthens a list.
func (s *Store) ShowMore(list string) {
	if s.inspector.extraRows == nil {
		s.inspector.extraRows = map[string]int{}
	}
	s.inspector.extraRows[list] += pageSize
	if list == ListChanges {
		s.preview()
	} else {
		s.inspect()
	}
}

// SetSearch filters the resources by logical id, type, physical id, ARN or CDK path.
func (s *Store) SetSearch(text string) {
	s.Search = text
	s.inspect()
}

// IsOpen tells whether a resource's properties are on show. It takes the ID of its row.
func (s *Store) IsOpen(resource string) bool { return slices.Contains(s.inspector.open, resource) }

// ToggleResource shows or hides a resource's properties.
func (s *Store) ToggleResource(name string) {
	s.inspector.open = toggled(s.inspector.open, name)
	s.inspect()
}

// toggled gives a copy of a list that has the item if the list lacks it, and otherwise lacks it.
func toggled(list []string, item string) []string {
	if at := slices.Index(list, item); at >= 0 {
		return slices.Concat(list[:at], list[at+1:])
	}
	return append(slices.Clip(list), item)
}
