package state

import (
	"strings"

	"github.com/cfnplay/cfnplay/web/api"
)

// The tabs count the problems of templates that are not on show. Those are surveyed one to a call, so that a keystroke
// never waits for more than one, and again only after a pause in typing, and if an edit may have reached them.

const surveyDelay = 300

type survey struct {
	results map[string]api.Survey
	// current holds the templates whose results are up to date, for the regions that where names.
	current map[string]bool
	where   string
	// requests counts the times that it has been put off.
	requests int
}

// outdateSurveys follows a change of a file's text. One that was added or removed has "" as one of them.
func (s *Store) outdateSurveys(path, old, text string) {
	mayExport := strings.Contains(old, "Export") || strings.Contains(text, "Export")
	for other, result := range s.survey.results {
		if _, uses := result.Tallies[path]; uses || other == path || mayExport && result.Imports || old == "" {
			delete(s.survey.current, other)
		}
	}
}

func (s *Store) surveySoon() {
	if !s.IsProject() {
		return
	}
	if where := toJSON([]any{environment(s.Stack), s.Regions}); where != s.survey.where {
		s.survey.where = where
		clear(s.survey.current)
	}
	s.survey.requests++
	request, opening := s.survey.requests, s.openings
	s.Browser.After(surveyDelay, func() {
		if request == s.survey.requests && opening == s.openings {
			s.surveyNext()
		}
	})
}

func (s *Store) surveyNext() {
	for _, path := range s.Paths {
		_, isKnown := s.survey.results[path]
		if s.survey.current[path] || s.IsIncluded(path) || isKnown && s.isInspected(path) {
			continue
		}
		s.reclassifyParked(path)
		request, asked := api.Request{Files: api.Current, File: path, Regions: s.Request().Regions}, s.survey.requests
		s.Ask(new(Query), api.Call{Method: "survey", Stack: toJSON(environment(s.Stack)), Request: toJSON(request)}, func(reply Reply) {
			if asked != s.survey.requests {
				return
			}
			var result api.Survey
			if reply.Decode(&result) != "" {
				result.Tallies = map[string]api.Tally{path: {Errors: 1}}
			}
			s.survey.results[path], s.survey.current[path] = result, true
			s.surveyNext()
		})
		return
	}
}

// isInspected tells whether the list of problems covers a template.
func (s *Store) isInspected(path string) bool {
	return s.Inspected && s.Failure == "" && (path == s.Path || len(s.Nestings(path)) > 0)
}

// Includer gives a template that takes a file in, the root if it does, or "".
func (s *Store) Includer(path string) string {
	if _, uses := s.survey.results[s.Path].Tallies[path]; uses {
		return s.Path
	}
	for _, other := range s.Paths {
		if _, uses := s.survey.results[other].Tallies[path]; uses {
			return other
		}
	}
	return ""
}

// Tally counts a file's problems.
func (s *Store) Tally(path string) api.Tally {
	template := path
	if s.IsIncluded(path) {
		template = s.Includer(path)
	}
	if s.isInspected(template) {
		return s.inspector.tallies[path]
	}
	return s.survey.results[template].Tallies[path]
}
