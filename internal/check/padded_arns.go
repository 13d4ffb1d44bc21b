package check

import (
	"strings"

	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
)

// paddedARN reports an ARN with white space at either end, as a careless paste or a YAML block leaves it.
func (p *entryPass) paddedARN(v *value.Value, at walk.Cursor) bool {
	if at.Declared == nil || !v.IsScalar() || v.Sensitive || !mayBePadded(v) || !strings.HasPrefix(strings.TrimSpace(v.Prefix()), "arn:") || !takesARN(at.Declared.Name) {
		return false
	}
	text := v.Show(true)
	if text == strings.TrimSpace(text) {
		return false
	}
	advice := "a space at one end, which AWS takes as part of it. Remove that."
	if strings.HasSuffix(text, "\n") {
		advice = "a line break at its end, which AWS takes as part of it. If it is a YAML block, start that with >- or |-."
	}
	p.ReportAt(at, v, spaceAroundARN.At(at.Span, "This ARN has "+advice))
	return true
}

func mayBePadded(v *value.Value) bool {
	first, last := v, v
	if v.Unknown != nil && len(v.Unknown.Parts) > 0 {
		first, last = v.Unknown.Parts[0], v.Unknown.Parts[len(v.Unknown.Parts)-1]
	}
	return strings.TrimSpace(first.Text) != first.Text || strings.TrimSpace(last.Text) != last.Text
}

// takesARN goes by a property's name, since a description or a script may also start with an ARN.
func takesARN(key string) bool {
	name := strings.TrimSuffix(strings.ToLower(key), "s")
	return strings.HasSuffix(name, "arn") || strings.HasSuffix(name, "role") || name == "layer" || name == "uri"
}
