package eval

import "github.com/cfnplay/cfnplay/internal/template"

// tooDeep unwinds a chain of computed names, which no ordering can foresee, so that the entry at its end is evaluated first.
type tooDeep struct{ needed *template.Entry }

// result evaluates an entry, or finds that its last result is up to date. It gives nil for an entry that needs itself.
func (e *Evaluator) result(entry *template.Entry) *Result {
	switch last := e.results[entry]; {
	case last != nil && last.inProgress:
		return nil
	case last != nil && e.IsCurrent(last):
		return last
	case len(e.active) == 0:
		e.refreshInStages(entry)
	case e.depth > maxDepth:
		panic(tooDeep{entry})
	default:
		e.refresh(entry)
	}
	return e.results[entry]
}

// refreshInStages refreshes an entry. Where that goes too deep, it starts again once the far end of the chain is done.
func (e *Evaluator) refreshInStages(first *template.Entry) {
	for waiting := []*template.Entry{first}; len(waiting) > 0; {
		entry := waiting[len(waiting)-1]
		if needed := e.tryRefresh(entry); needed != nil {
			// While it waits it counts as in progress, so that a long cycle is found to be one.
			e.results[entry] = &Result{Entry: entry, inProgress: true, volatile: true}
			waiting = append(waiting, needed)
		} else {
			waiting = waiting[:len(waiting)-1]
		}
	}
}

// tryRefresh gives nil, or else the entry that was too deep to evaluate. It then forgets the work that it left unfinished.
func (e *Evaluator) tryRefresh(entry *template.Entry) (needed *template.Entry) {
	depth := e.depth
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case tooDeep:
			for _, unfinished := range e.active {
				delete(e.results, unfinished.Entry)
				// A result that was only being confirmed has not been charged yet.
				if unfinished.revision == 0 {
					e.spent = e.spent.minus(unfinished.cost)
				}
			}
			needed, e.active, e.depth = cause.needed, e.active[:0], depth
		default:
			e.active = e.active[:0]
			panic(cause)
		}
	}()
	e.refresh(entry)
	return nil
}

// refresh brings an entry's result up to date.
func (e *Evaluator) refresh(entry *template.Entry) {
	const framesPerEntry = 3
	e.depth += framesPerEntry
	result := e.results[entry]
	if result != nil && e.isUpToDate(result) {
		e.spend(result.cost)
	} else {
		earlier := e.earlierResult(entry)
		result = &Result{Entry: entry}
		e.results[entry] = result
		e.start(result)
		e.walker(result).evaluateEntry()
		e.finish(result)
		result.graphChanged = e.lastChangeOfGraph(result, earlier)
	}
	e.depth -= framesPerEntry
	result.revision = e.revision
}

func (e *Evaluator) start(result *Result) {
	result.inProgress, e.active = true, append(e.active, result)
}

func (e *Evaluator) finish(result *Result) {
	result.inProgress, e.active = false, e.active[:len(e.active)-1]
}
