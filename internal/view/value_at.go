package view

import (
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// covers tells whether a span holds two byte offsets.
func covers(evaluator *eval.Evaluator, span syntax.Span, from, to int) bool {
	return evaluator.Written.Doc.Start(span) <= from && to <= evaluator.Written.Doc.End(span)
}

// entryAt finds the entry whose key holds two byte offsets. Loops and SAM make several entries from one key: a name
// picks among those, and without one the written entry is meant.
func entryAt(evaluator *eval.Evaluator, name string, from, to int) *eval.Result {
	for _, result := range evaluator.Results {
		entry := result.Entry
		isWritten := entry.Source == "" || entry.Source == entry.Name
		if (entry.Name == name || name == "" && isWritten) && covers(evaluator, entry.Key.Span, from, to) {
			return result
		}
	}
	return nil
}

// valueAt finds the innermost call that holds two byte offsets, or the value of the entry whose key does.
func valueAt(evaluator *eval.Evaluator, entry string, from, to int) *value.Value {
	if result := entryAt(evaluator, entry, from, to); result != nil {
		return valueOfEntry(result)
	}
	var innermost *value.Value
	for _, result := range evaluator.Results {
		if entry != "" && result.Entry.Name != entry {
			continue
		}
		for _, call := range result.Calls {
			if at := call.Step.At; covers(evaluator, at, from, to) && (innermost == nil || at.Len() < innermost.Step.At.Len()) {
				innermost = call
			}
		}
	}
	if innermost == nil && entry != "" {
		return valueAt(evaluator, "", from, to)
	}
	return innermost
}

func valueOfEntry(result *eval.Result) *value.Value {
	switch {
	case result.Dropped():
		return result.Exists
	case result.Entry.Section == template.Outputs:
		return result.OutputValue()
	case result.Entry.Section == template.Resources:
		return result.Traced("")
	case result.Entry.Section == template.Mappings:
		return nil
	default:
		return result.Value
	}
}
