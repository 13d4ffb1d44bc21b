package core

import (
	"context"
	"errors"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/resolve"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/syntax/read"
	"github.com/cfnplay/cfnplay/internal/syntax/write"
)

// Format is a notation for templates.
type Format string

// The formats.
const (
	YAML Format = "yaml"
	JSON Format = "json"
)

// Convert writes a template in a format, with the same meaning. Comments are lost.
func Convert(text string, format Format) (string, error) {
	doc, err := read.Text(text)
	if err != nil {
		return "", err
	}
	return writeTree(doc, doc.Root, format)
}

// ResolveOptions says which deployment to resolve, and how to write it.
type ResolveOptions struct {
	Deployment
	// StackPath is the logical ids that lead to the nested stack to resolve. It is empty for the root.
	StackPath     []string
	ShowSensitive bool
	Format        Format
}

// Resolve writes the template with its loops expanded, its conditions applied and its functions replaced by their values.
// A function that rests on something unknown or masked stays, with all that is known in it evaluated.
func (d *Document) Resolve(ctx context.Context, options ResolveOptions) (string, error) {
	evaluator, err := d.inner().EvaluateNested(ctx, options.inputs(), options.StackPath)
	if err != nil {
		return "", err
	}
	return writeTree(evaluator.Written.Doc, resolve.Template(evaluator, options.ShowSensitive), options.Format)
}

// writeTree writes a tree that was made from a document.
func writeTree(doc *syntax.Document, root *syntax.Node, format Format) (string, error) {
	how, err := writeOptions(doc, format)
	if err != nil {
		return "", err
	}
	return how.Write(root), nil
}

// writeOptions says how to write what is made from a document, unless part of that could not be read.
func writeOptions(doc *syntax.Document, format Format) (write.Options, error) {
	switch {
	case len(check.Notation(doc)) > 0:
		return write.Options{}, errors.New("the template has a syntax error, which must be fixed first")
	case format == YAML:
		return write.Options{Format: syntax.YAML}, nil
	case format == JSON:
		return write.Options{Format: syntax.JSON}, nil
	default:
		return write.Options{}, errors.New(`the format must be "yaml" or "json"`)
	}
}
