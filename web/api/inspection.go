package api

import "github.com/cfnplay/cfnplay/core"

// MaxProblems is how many problems the page is sent. More would stall it, and nobody reads that far.
const MaxProblems = 200

// Inspection is a core.Inspection with at most MaxProblems problems, the gravest.
type Inspection struct {
	core.Inspection
	// Counts holds the number of all problems, by severity.
	Counts map[string]int `json:"counts,omitempty"`
}

// Severities lists the severities, the gravest first.
func Severities() []string { return []string{"error", "warning", "info"} }

func abridge(full core.Inspection, err error) (Inspection, error) {
	short := Inspection{Inspection: full, Counts: map[string]int{}}
	short.Problems = nil
	for _, severity := range Severities() {
		for i := range full.Problems {
			if full.Problems[i].Severity != severity {
				continue
			}
			short.Counts[severity]++
			if len(short.Problems) < MaxProblems {
				short.Problems = append(short.Problems, full.Problems[i])
			}
		}
	}
	return short, err
}
