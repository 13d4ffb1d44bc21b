package main

import (
	"net/url"
	"path/filepath"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/rulebook"
)

// object is a JSON object. SARIF 2.1.0: https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
type object = map[string]any

func sarif(diagnostics []core.Diagnostic) object {
	var ids []string
	rules, results := []object{}, []object{}
	for _, d := range diagnostics {
		if !slices.Contains(ids, d.Rule) {
			rule := rulebook.Find(d.Rule)
			ids = append(ids, d.Rule)
			rules = append(rules, object{"id": d.Rule, "shortDescription": object{"text": rule.Title}, "fullDescription": object{"text": rule.About}})
		}
		results = append(results, sarifResult(d, slices.Index(ids, d.Rule)))
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "cfnplay", "rules": rules}},
			"columnKind": "unicodeCodePoints",
			"results":    results,
		}},
	}
}

func sarifResult(d core.Diagnostic, ruleIndex int) object {
	address := url.URL{Path: filepath.ToSlash(d.File)}
	if filepath.IsAbs(d.File) {
		address.Scheme = "file"
	}
	artifact := object{"uri": address.String()}
	physical := func(at core.Location) object { return object{"artifactLocation": artifact, "region": sarifRegion(at)} }
	level := d.Severity
	if level == "info" {
		level = "note"
	}
	result := object{
		"ruleId": d.Rule, "ruleIndex": ruleIndex, "level": level, "message": object{"text": d.Message},
		"locations": []object{{"physicalLocation": physical(d.Location)}},
	}
	var related, replacements []object
	for i, place := range d.Related {
		related = append(related, object{"id": i, "physicalLocation": physical(place.Location), "message": object{"text": place.Message}})
	}
	if related != nil {
		result["relatedLocations"] = related
	}
	if d.Fix != nil {
		for _, edit := range d.Fix.Edits {
			replacements = append(replacements, object{"deletedRegion": sarifRegion(edit.Location), "insertedContent": object{"text": edit.Text}})
		}
		change := object{"artifactLocation": artifact, "replacements": replacements}
		result["fixes"] = []object{{"description": object{"text": d.Fix.Label}, "artifactChanges": []object{change}}}
	}
	return result
}

func sarifRegion(at core.Location) object {
	return object{"startLine": at.Start.Line, "startColumn": at.Start.Column, "endLine": at.End.Line, "endColumn": at.End.Column}
}
