package api

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cfnplay/cfnplay/core"
)

func TestKeptDiagnosticsEncodeAsFreshOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	changes := []func(*core.Diagnostic, string){
		func(d *core.Diagnostic, s string) { d.File = s },
		func(d *core.Diagnostic, s string) { d.Rule = s },
		func(d *core.Diagnostic, s string) { d.Severity = core.Severity(s) },
		func(d *core.Diagnostic, s string) { d.Message = s },
		func(d *core.Diagnostic, s string) { d.Path = []any{s, len(s)} },
		func(d *core.Diagnostic, s string) { d.End.Column = len(s) },
		func(d *core.Diagnostic, s string) { d.StackPath = []string{s} },
		func(d *core.Diagnostic, s string) { d.Fix = &core.Fix{Label: s} },
		func(d *core.Diagnostic, s string) { d.Fix = &core.Fix{Edits: []core.Edit{{Text: s}}} },
		func(d *core.Diagnostic, s string) { d.Related = []core.Related{{Message: s}} },
		func(d *core.Diagnostic, s string) { d.Scenario = map[string]string{"Env": s} },
	}
	var kept encoder
	diagnostics := []core.Diagnostic{}
	for range 3000 {
		diagnostics = slices.Clone(diagnostics)
		switch at := random.IntN(len(diagnostics) + 1); {
		case at == len(diagnostics):
			diagnostics = slices.Insert(diagnostics, random.IntN(at+1), core.Diagnostic{})
		case random.IntN(4) == 0:
			diagnostics = slices.Delete(diagnostics, at, at+1)
		default:
			changes[random.IntN(len(changes))](&diagnostics[at], []string{"a", "<b>"}[random.IntN(2)])
		}
		result := core.CheckResult{Diagnostics: diagnostics}
		got, err := kept.encode(result)
		if want, _ := json.Marshal(result); err != nil || string(got) != string(want) {
			t.Fatalf("got %s, %v\nwant %s", got, err, want)
		}
	}
}
