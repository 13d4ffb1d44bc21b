package main

import (
	"cmp"
	"crypto/sha256"
	"fmt"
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
	occurrences := map[string]int{}
	for _, d := range diagnostics {
		if !slices.Contains(ids, d.Rule) {
			ids, rules = append(ids, d.Rule), append(rules, sarifRule(rulebook.Find(d.Rule)))
		}
		result := sarifResult(d, slices.Index(ids, d.Rule))
		result["partialFingerprints"] = object{"cfnplayPath/v1": fingerprint(d, occurrences)}
		results = append(results, result)
	}
	version, _ := build()
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "cfnplay", "version": version, "rules": rules}},
			"columnKind": "unicodeCodePoints",
			"results":    results,
		}},
	}
}

func sarifRule(rule rulebook.Rule) object {
	about := cmp.Or(rule.About, rule.Title)
	described := object{
		"id": rule.ID, "shortDescription": object{"text": rule.Title}, "fullDescription": object{"text": about},
		"help": object{"text": about, "markdown": about},
	}
	if rule.Link != "" {
		described["helpUri"] = rule.Link
	}
	return described
}

// fingerprint tells a result from the others by its keys in the template, so it outlives edits that move its line.
// It counts the results that have those in common.
func fingerprint(d core.Diagnostic, occurrences map[string]int) string {
	key := fmt.Sprintf("%s %q %q", d.Rule, filepath.ToSlash(filepath.Clean(d.File)), d.Path)
	occurrences[key]++
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("%x:%d", sum[:16], occurrences[key])
}

func sarifResult(d core.Diagnostic, ruleIndex int) object {
	address := url.URL{Path: filepath.ToSlash(filepath.Clean(d.File))}
	if filepath.IsAbs(d.File) {
		address.Scheme = "file"
	}
	artifact := object{"uri": address.String()}
	physical := func(at core.Location) object { return object{"artifactLocation": artifact, "region": sarifRegion(at)} }
	level := d.Severity
	if level == core.Info {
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
