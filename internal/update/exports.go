package update

import (
	"github.com/cfnplay/cfnplay/internal/value"
)

// reportExport warns of an export that changes or goes, which fails if any other stack imports it.
func (p *pass) reportExport(c *Change) {
	if c.Before == nil {
		return
	}
	name := c.Before.Value.Get("Export", "Name")
	if name == nil {
		return
	}
	warn := func(message string) {
		p.report(c, new(exportChanged.At(c.reportAt.Span, message+". The update fails if another stack imports it.")))
	}
	// An output may be renamed, or moved to another stack, and still export the same.
	exported := p.exported(name)
	switch {
	case exported == nil:
		warn("The export " + name.Quote() + " goes")
	case isSame(exported, c.Before.Value.Get("Value")):
	case c.Uncertain:
		warn("The value of the export " + name.Quote() + " may change")
	default:
		warn("The value of the export " + name.Quote() + " changes")
	}
}

// exported gives the value that the new version exports under a name, or nil.
func (p *pass) exported(name *value.Value) *value.Value {
	if p.exports == nil {
		p.exports = map[value.Identity]*value.Value{}
		for _, export := range p.root.Exports() {
			if identity := export.Name.Identity(); identity != 0 && p.exports[identity] == nil {
				p.exports[identity] = export.Value
			}
		}
	}
	return p.exports[name.Identity()]
}
