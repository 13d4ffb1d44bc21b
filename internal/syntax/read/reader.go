// Package read turns YAML or JSON text into a syntax.Document. After an edit it parses only the entries that changed.
package read

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/diagnose"
	"github.com/cfnplay/cfnplay/internal/syntax/scan"
)

// Reader reads successive versions of a text. It parses each section and entry by itself, and where the text of one
// has not changed since the last reading, gives the same nodes again. The zero Reader is ready to use.
type Reader struct {
	// Verbatim keeps the Text of numbers and booleans as it is written. Set it before the first reading.
	Verbatim bool

	cache map[pieceKey]*piece
	// pieces are those that the last reading looked at, in order.
	pieces []*piece
	// spare is the list before that one, kept for its room.
	spare    []*piece
	readings int
	// slots counts the layout slots given out to pieces, and freeSlots lists those of pieces since forgotten.
	slots     int
	freeSlots []int
	// length is that of the text read last.
	length int
	// maps is the sections of the last reading, and then its root.
	maps []*syntax.Node
}

// Text reads a text once. The error is a LimitError.
func Text(text string) (*syntax.Document, error) { return new(Reader).Read(text) }

// YAML is Text for text that is YAML even if it starts as JSON does.
func YAML(text string) (*syntax.Document, error) {
	if doc, err := Text(text); err != nil || doc.Format == syntax.YAML || len(doc.Errors) == 0 {
		return doc, err
	}
	return new(Reader).read(syntax.Normalize(text), syntax.YAML)
}

// Read reads a text. The documents that it gave earlier stay as they are. The error is a LimitError.
func (r *Reader) Read(text string) (*syntax.Document, error) {
	// Line ends can make a file twice as long as its text.
	if len(text) > 2*syntax.MaxTextBytes+len(scan.ByteOrderMark) {
		return nil, errTooLong
	}
	text = syntax.Normalize(text)
	if len(text) > syntax.MaxTextBytes {
		return nil, errTooLong
	}
	return r.read(text, formatOf(text))
}

func (r *Reader) read(text string, format syntax.Format) (*syntax.Document, error) {
	g := r.begin(text, format)
	defer g.forgetUnused()
	var root *syntax.Node
	if format == syntax.JSON {
		root = g.readJSON()
	} else {
		root = g.readYAML()
	}
	return g.document(root)
}

// Past these, working by entry costs more than it saves, or tells the reader nothing new.
const (
	maxPieces       = 20_000
	maxBrokenPieces = 100
)

// reading is the state of one call of Read. Its builder makes the root and the sections that are split.
type reading struct {
	*Reader
	builder
	format         syntax.Format
	layout         syntax.Layout
	previous       []*piece
	previousLength int
	lastMaps       []*syntax.Node
	// expected is the position in previous of the piece that comes next unless an edit is there.
	expected int
	broken   int
	// needsWhole says that splitting has met something that it cannot judge.
	needsWhole bool
	batch      batch
	waiting    []*syntax.Node
}

func (r *Reader) begin(text string, format syntax.Format) *reading {
	g := &reading{Reader: r, builder: builder{chunk: &syntax.Chunk{Text: text}, text: text}, format: format, previous: r.pieces, lastMaps: r.maps}
	g.previousLength, r.length = r.length, len(text)
	r.readings, r.maps = r.readings+1, nil
	g.layout = syntax.NewLayout(r.slots + 1)
	g.layout.Place(g.chunk, 0)
	r.pieces = slices.Grow(r.spare[:0], len(g.previous)+8)
	if r.cache == nil {
		r.cache = map[pieceKey]*piece{}
	}
	return g
}

func (g *reading) forgetUnused() {
	for _, p := range g.previous {
		if p.reading == g.readings {
			continue
		}
		g.freeSlots = append(g.freeSlots, p.Slot)
		if p.events != nil {
			g.freeSlots = append(g.freeSlots, p.events.Slot)
		}
		g.forget(p)
	}
	clear(g.previous)
	g.spare = g.previous
}

func (r *Reader) forget(p *piece) {
	if r.cache[p.key()] == p {
		delete(r.cache, p.key())
	}
}

// takeSlot gives a slot that no remembered piece has. Slot 0 is for the chunk of the whole text.
func (r *Reader) takeSlot() int {
	if last := len(r.freeSlots) - 1; last >= 0 {
		slot := r.freeSlots[last]
		r.freeSlots = r.freeSlots[:last]
		return slot
	}
	r.slots++
	return r.slots
}

// pieceAt gives the piece for a range of the text, from the last reading if it can.
func (g *reading) pieceAt(from, to int, as role) *piece {
	key := pieceKey{g.text[from:to], g.format, as}
	p := g.unchangedAt(from, as)
	if p == nil || len(p.Text) != len(key.text) {
		p = g.cache[key]
	}
	// A piece that this reading has placed elsewhere cannot serve twice.
	if p == nil || p.reading == g.readings && p.offset != from {
		isRepeat := p != nil
		// The copy lets go of the whole text.
		p = &piece{Chunk: syntax.Chunk{Text: strings.Clone(key.text), Slot: g.takeSlot()}, format: g.format, role: as, position: -1}
		if g.format == syntax.JSON {
			p.parseJSON(&g.waiting)
		} else {
			p.parseYAML(g.Verbatim, g.parsedAhead(from, to, as))
		}
		g.setEventsApart(p)
		if !isRepeat {
			g.cache[p.key()] = p
		}
	}
	return g.place(p, from)
}

// unchangedAt gives the piece that followed last time, if its text is at an offset.
func (g *reading) unchangedAt(from int, as role) *piece {
	if g.expected >= len(g.previous) {
		return nil
	}
	p := g.previous[g.expected]
	if p.reading == g.readings || p.isSpent || p.role != as || p.format != g.format || !strings.HasPrefix(g.text[from:], p.Text) {
		return nil
	}
	return p
}

func (g *reading) place(p *piece, from int) *piece {
	if p.reading != g.readings {
		if p.position >= 0 {
			g.expected = p.position + 1
		}
		p.offset, p.reading, p.position = from, g.readings, len(g.pieces)
		g.pieces = append(g.pieces, p)
		g.layout.Place(&p.Chunk, from)
		if p.events != nil {
			g.layout.Place(&p.events.Chunk, from+p.eventsOffset)
		}
	}
	g.err = cmp.Or(g.err, p.err)
	return p
}

// use makes a piece part of the document.
func (g *reading) use(p *piece) syntax.Pair {
	g.errors = append(g.errors, p.errors...)
	if g.err == nil {
		g.err = g.weight.add(p.weight)
	}
	if p.state != valid {
		g.broken++
	}
	g.needsWhole = g.needsWhole || len(g.pieces) > maxPieces
	return p.pair
}

// unread stands for a range in which not even a key can be read.
func (b *builder) unread(from, to int) syntax.Pair {
	return syntax.Pair{Key: b.node(syntax.String, syntax.Plain, "", from, from), Value: b.node(syntax.Broken, syntax.Plain, "", from, scan.TrimEnd(b.text, from, to))}
}

// mapOf makes the root or a section out of pairs, of which there is at least one unless it is in brackets.
func (g *reading) mapOf(pairs []syntax.Pair, style syntax.Style, from, to int) *syntax.Node {
	n := g.node(syntax.Map, style, "", from, to)
	n.Pairs = pairs
	// Few edits change a name, and comparing with the last reading is much quicker than searching for duplicates.
	if i := len(g.maps); i >= len(g.lastMaps) || !slices.EqualFunc(g.lastMaps[i].Pairs, pairs, hasSameKey) {
		n.Pairs = g.dropDuplicates(pairs)
	}
	g.maps = append(g.maps, n)
	return n
}

func hasSameKey(a, b syntax.Pair) bool {
	return a.Key == b.Key && a.Value == b.Value || a.Key.Text == b.Key.Text && a.Key.Text != ""
}

func (g *reading) document(root *syntax.Node) (*syntax.Document, error) {
	if g.err != nil {
		return nil, g.err
	}
	slices.SortStableFunc(g.errors, func(a, b syntax.Error) int { return g.layout.Start(a.Span) - g.layout.Start(b.Span) })
	doc := syntax.NewDocument(g.chunk, g.format, root, g.errors, g.layout)
	diagnose.Join(doc)
	return doc, nil
}
