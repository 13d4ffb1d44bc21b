package read

import "github.com/cfnplay/cfnplay/internal/syntax"

// role is the part of a document that a piece is.
type role uint8

const (
	wholeText role = iota
	section
	entry
)

// depth is the number of maps around the piece's own map of one pair.
func (r role) depth() int { return max(0, int(r)-1) }

type pieceKey struct {
	text   string
	format syntax.Format
	role   role
}

// piece is a chunk and what came of parsing it, which depends on its key alone.
type piece struct {
	syntax.Chunk
	format syntax.Format
	role   role
	// pair is the section or entry. Of a whole text it holds only the value.
	pair   syntax.Pair
	errors []syntax.Error
	weight weight
	err    error
	state  pieceState
	// isOpen says that a quote or a bracket is still open at the end, so that YAML would read on.
	isOpen bool
	// mayHideKey says that a broken piece may have swallowed the next.
	mayHideKey bool
	// lacksAnchor is the name in an alias whose anchor is not in the piece.
	lacksAnchor string
	// events is the part of a SAM function that stands at eventsOffset. A piece is spent once another has taken that over.
	events       *events
	eventsOffset int
	isSpent      bool
	// reading is the last one that looked at the piece, position its index among that reading's pieces,
	// and offset where it stood in that text. Only the Reader uses these: no Document does.
	reading, position, offset int
}

type pieceState uint8

const (
	valid pieceState = iota
	broken
	// notAPair is valid by itself, but is not a key with a value.
	notAPair
	// needsContext may mean something else among its neighbours than by itself.
	needsContext
)

func (p *piece) key() pieceKey { return pieceKey{p.Text, p.format, p.role} }

// startValueAt takes a key that could be read out of the span of a broken value.
func (p *piece) startValueAt(offset int) {
	end := p.End(p.pair.Value.Span)
	p.pair.Value.Span = p.Span(min(offset, end), end)
}
