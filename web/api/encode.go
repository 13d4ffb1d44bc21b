package api

import (
	"encoding/json"

	"github.com/cfnplay/cfnplay/core"
)

// encoder writes answers as JSON. It keeps the diagnostics of the last check, since an edit leaves most of them as they were.
type encoder struct {
	diagnostics []core.Diagnostic
	encoded     [][]byte
}

func (e *encoder) encode(answer any) ([]byte, error) {
	result, isCheck := answer.(core.CheckResult)
	if !isCheck {
		return json.Marshal(answer)
	}
	const start, end = `{"diagnostics":[`, "]}"
	encoded, size := make([][]byte, len(result.Diagnostics)), len(start+end)
	for i := range encoded {
		var err error
		if encoded[i], err = e.diagnostic(result.Diagnostics, i); err != nil {
			return nil, err
		}
		size += len(encoded[i]) + len(",")
	}
	e.diagnostics, e.encoded = result.Diagnostics, encoded
	text := append(make([]byte, 0, size), start...)
	for i, diagnostic := range encoded {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, diagnostic...)
	}
	return append(text, end...), nil
}

// diagnostic looks for one where it would have been last time: as far from the start of the list, or from its end.
func (e *encoder) diagnostic(all []core.Diagnostic, i int) ([]byte, error) {
	for _, last := range [...]int{i, i + len(e.diagnostics) - len(all)} {
		if 0 <= last && last < len(e.diagnostics) && e.diagnostics[last].Equal(&all[i]) {
			return e.encoded[last], nil
		}
	}
	return json.Marshal(&all[i])
}
