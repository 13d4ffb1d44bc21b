package rule

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/eval"
)

// This file records what a rule reads of other resources, and tells after an edit whether that still holds.

// read is something that a rule has learned of other resources: one result, or else the answer to a question.
type read struct {
	// result is the same object for as long as it holds.
	result *eval.Result
	*query
}

func (r read) isCurrent(x *Index) bool {
	if r.result != nil {
		return x.evaluator.IsCurrent(r.result)
	}
	return !r.group.isOutdated || r.renew(x)
}

// renew tells whether a query has the same answer from the present group. If so it moves on to that, for all who asked it.
func (q *query) renew(x *Index) bool {
	now := x.ask(q.question)
	if !slices.Equal(now.results, q.results) {
		return false
	}
	q.group = now.group
	return true
}

// record adds a read to the outcome, unless that has it.
func (p *Pass) record(r read) {
	// Most rules read so little that a search is quicker than a map.
	const mostSearched = 16
	reads := p.outcome.reads
	if slices.Contains(reads[:min(len(reads), mostSearched)], r) {
		return
	}
	if len(reads) >= mostSearched {
		if p.recorded[r] {
			return
		}
		if p.recorded == nil {
			p.recorded = map[read]bool{}
		}
		p.recorded[r] = true
	}
	p.outcome.reads = append(reads, r)
}
