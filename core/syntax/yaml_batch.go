package syntax

import "gopkg.in/yaml.v3"

type batch struct{}

type parsedAhead struct {
	root        *yaml.Node
	linesBefore int
}

func (b *batch) take(from, to int) parsedAhead { return parsedAhead{} }

func (g *reading) parseAhead(line, end, indent int) {}
