package mock

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
)

// An edit changes a text as AWS does, such as by putting a name in lower case.
type edit func(string) string

// plainEdits are the edits that the table names by a word.
var plainEdits = map[string]edit{
	"lower":      strings.ToLower,
	"upper":      strings.ToUpper,
	"capitalize": capitalize,
	"lastPart":   lastPart,
}

// editWith gives the edit that the table writes as {NAME: TEXT}, or nil. A text that lacks the argument stays whole.
func editWith(name, argument string) edit {
	switch name {
	case "after":
		return func(text string) string {
			if _, rest, found := strings.Cut(text, argument); found {
				return rest
			}
			return text
		}
	case "afterLast":
		return func(text string) string {
			if at := strings.LastIndex(text, argument); at >= 0 {
				return text[at+len(argument):]
			}
			return text
		}
	case "before":
		return func(text string) string {
			start, _, _ := strings.Cut(text, argument)
			return start
		}
	case "trimStart":
		return func(text string) string { return strings.TrimPrefix(text, argument) }
	case "trimEnd":
		return func(text string) string { return strings.TrimSuffix(text, argument) }
	default:
		return nil
	}
}

func replacing(old, replacement string) edit {
	return func(text string) string { return strings.ReplaceAll(text, old, replacement) }
}

func applyEdits(v *value.Value, edits []edit) *value.Value {
	for _, edit := range edits {
		v = value.Derive(v, edit)
	}
	return v
}

func capitalize(text string) string {
	first := truncate(text, 1)
	return strings.ToUpper(first) + text[len(first):]
}

// lastPart gives the name or id at the end of an ARN, and any other text as it is.
func lastPart(text string) string {
	if !strings.HasPrefix(text, "arn:") {
		return text
	}
	return afterLastSeparator(text)
}

func afterLastSeparator(text string) string { return text[strings.LastIndexAny(text, ":/")+1:] }

// shortRegion turns ap-southeast-2 into apse2, as zone ids and ElastiCache's host names do.
func shortRegion(region string) string {
	for _, word := range []string{"north", "south", "east", "west", "central", "gov"} {
		region = strings.ReplaceAll(region, word, word[:1])
	}
	return strings.ReplaceAll(region, "-", "")
}
