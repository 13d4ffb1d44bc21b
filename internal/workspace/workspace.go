// Package workspace keeps the documents that are open, and the work done on each, so that an edit redoes only what it changed.
package workspace

import (
	"maps"
	"strings"

	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// ChildFinder finds the template that a nested stack's TemplateURL names, given the file of its parent.
type ChildFinder func(parent, url string) (file, text string, ok bool)

// ImportFinder gives the value that is exported under a name to a document that is being evaluated in a mode, or nil.
// It may evaluate other documents and read their eval.Evaluator.Exports, but must itself stop at a circle of imports.
type ImportFinder func(importer string, mode eval.Mode, name string) *value.Value

// Workspace is a set of documents that share one schema catalog. It is not for concurrent use.
type Workspace struct {
	catalog    *schemas.Catalog
	project    Project
	findImport ImportFinder
	files      map[string]*file
	// nested reads the templates of nested stacks, by file.
	nested map[string]*template.Reader
	indentation
}

// file is what is kept between the versions of one document.
type file struct {
	reader template.Reader
	// sessions has one for each mode, since the page may ask in all of them after a keystroke.
	sessions   [eval.Mocked + 1]session
	previewing previewing
}

// New makes a workspace. Without a finder, nested templates come from stack files alone.
func New(catalog *schemas.Catalog, findChild ChildFinder) *Workspace {
	return &Workspace{catalog: catalog, project: findChild, files: map[string]*file{}, nested: map[string]*template.Reader{}}
}

// LinkImports says where imports come from, besides the stack files. The finder is asked again at every evaluation.
func (w *Workspace) LinkImports(find ImportFinder) { w.findImport = find }

// importsOf is the source of one document's imports. It follows a later call of LinkImports.
func (w *Workspace) importsOf(importer string, mode eval.Mode) eval.Imports {
	return func(name string) *value.Value {
		if w.findImport == nil {
			return nil
		}
		return w.findImport(importer, mode, name)
	}
}

// Catalog is the schemas that all documents share.
func (w *Workspace) Catalog() *schemas.Catalog { return w.catalog }

// Open reads a new version of the named document. Earlier versions stay valid.
func (w *Workspace) Open(name, text string) (*Document, error) {
	f := w.file(name)
	t, err := f.reader.Read(text)
	if err != nil {
		return nil, err
	}
	return &Document{workspace: w, file: f, name: name, template: t}, nil
}

func (w *Workspace) file(name string) *file {
	if w.files[name] == nil {
		w.files[name] = &file{}
	}
	return w.files[name]
}

// Close forgets the work done on the named document.
func (w *Workspace) Close(name string) {
	delete(w.files, name)
	maps.DeleteFunc(w.nested, func(file string, _ *template.Reader) bool { return strings.HasPrefix(file, name+"#") })
}
