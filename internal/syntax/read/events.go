package read

import (
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// events is a chunk of its own for the events of a SAM function. An API is made from the events of many functions, and can be
// kept only while their nodes stay the same. So these outlive an edit to the rest of the entry.
type events struct {
	syntax.Chunk
	// written is the map of events. The entry has a copy, which spans the entry's own chunk.
	written syntax.Node
}

// setEventsApart moves the events of a piece that has just been parsed to their own chunk.
func (g *reading) setEventsApart(p *piece) {
	body := p.pair.Value
	if p.role != entry || p.state != valid || body.Get("Type").Literal() != "AWS::Serverless::Function" {
		return
	}
	written := body.Get("Properties", "Events")
	// An anchor shares nodes with another place, and a function such as Fn::If is no map of events.
	if len(written.Members()) == 0 || strings.Contains(p.Text, "&") || slices.ContainsFunc(written.Pairs, hasNoType) {
		return
	}
	own := &events{syntax.Chunk{Text: written.Span.Source()}, *written}
	p.eventsOffset = p.Start(written.Span)
	for node := range own.written.All() {
		node.Span = own.Span(p.Start(node.Span)-p.eventsOffset, p.End(node.Span)-p.eventsOffset)
	}
	p.events = g.takeEventsLike(own)
	if p.events == nil {
		p.events, own.Slot = own, g.takeSlot()
	}
	written.Pairs = p.events.written.Pairs
}

func hasNoType(event syntax.Pair) bool { return event.Value.Get("Type") == nil }

// takeEventsLike takes the events of the piece that an edit has replaced, if they are the same. That piece cannot serve again.
func (g *reading) takeEventsLike(own *events) *events {
	if g.expected >= len(g.previous) {
		return nil
	}
	replaced := g.previous[g.expected]
	taken := replaced.events
	if taken == nil || replaced.reading == g.readings || taken.Text != own.Text || !taken.written.Equal(&own.written, syntax.Span.SameOffsets) {
		return nil
	}
	g.forget(replaced)
	replaced.events, replaced.isSpent = nil, true
	return taken
}
