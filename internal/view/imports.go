package view

import (
	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// ImportRow is an Fn::ImportValue, with the outputs of the project's other templates that it may mean.
type ImportRow struct {
	// Row has the export's name, and the range of the call.
	Row
	// Kind is what the exporting template makes it, as in "the URL of an AWS::SQS::Queue".
	Kind string `json:"kind,omitempty"`
	// Uses holds the ranges of every call that imports it.
	Uses      []core.Range         `json:"uses"`
	Exporters []workspace.Exporter `json:"exporters,omitempty"`
}

const (
	// maxExporters bounds the templates that are listed for a name of which little is known.
	maxExporters  = 5
	maxExportName = 255
)

// importRows gives a row for each name that the stack in view imports.
func (v View) importRows(p *presenter) (rows []ImportRow) {
	indexes := map[string]int{}
	for _, result := range p.evaluator.Results {
		for _, call := range result.Calls {
			if call.Step.Op != value.OpImportValue || len(call.Step.From) == 0 || !p.Doc.Owns(call.Step.At) {
				continue
			}
			name, at := call.Step.From[0], p.RangeOf(call.Step.At)
			label := name.Show(p.reveal)
			if name.IsText() && !name.Sensitive {
				label = name.Text
			}
			if i, isListed := indexes[label]; isListed {
				rows[i].Uses = append(rows[i].Uses, at)
				continue
			}
			if len(rows) == maxRows {
				return rows
			}
			exporters := v.Exporters(v.document().Name(), eval.Pattern(name))
			indexes[label] = len(rows)
			rows = append(rows, ImportRow{
				Row:  Row{Name: value.Shorten(label, maxExportName), Range: at, Value: p.show(call)},
				Kind: describeMeaning(call.Meaning), Uses: []core.Range{at}, Exporters: exporters[:min(len(exporters), maxExporters)],
			})
		}
	}
	return rows
}

func describeMeaning(meaning *value.Meaning) string {
	if meaning == nil || meaning.Type == "" {
		return ""
	}
	return "the " + meaning.Form.Noun() + " of an " + meaning.Type
}
