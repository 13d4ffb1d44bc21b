package eval

import (
	"cmp"

	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/value"
)

// ChildLocation is what a parent says of where a nested stack's template is.
type ChildLocation struct {
	// URL is the Pattern of the TemplateURL, which may be a local path.
	URL string
	// Written is the TemplateURL's expression, or nil.
	Written *syntax.Node
	// Chosen is the file that the stack file names, and Packaged the one that the CDK says it uploads. Both outrank the URL.
	Chosen, Packaged string
}

// ChildFile is the outcome of looking for a nested stack's template.
type ChildFile struct {
	// Text is empty if none was found.
	Name, Text string
	// Unread says why not, in sentences. It is empty where nothing was looked for.
	Unread string
	// Revision changes when the files that the text includes may have.
	Revision int
}

// Children gives the templates of nested stacks.
type Children interface {
	// FindChild finds the file that a TemplateURL names.
	FindChild(parent string, location ChildLocation) ChildFile
	// ReadChild reads a file's text, and keeps the entries that an earlier version shares.
	ReadChild(file, text string) (*template.Template, error)
}

// childLookup is one search for a nested stack's template, and what it found.
type childLookup struct {
	parent   string
	location ChildLocation
	found    ChildFile
}

// findChild looks for the template of the resource being evaluated, and says if it cannot be read.
func (w *walker) findChild() (file, text string) {
	entry, url := w.out.Entry, w.out.Properties().Get("TemplateURL")
	if url == nil || url.State == value.Failed {
		return "", ""
	}
	location := ChildLocation{
		URL: urlPattern(url), Written: url.Node,
		Chosen: w.mocks[entry.Name].TemplateFile, Packaged: entry.Body.Get("Metadata", "aws:asset:path").Literal(),
	}
	found := w.Children.FindChild(w.File, location)
	w.out.childLookups = append(w.out.childLookups, childLookup{w.File, location, found})
	if found == (ChildFile{}) && location.Chosen != "" {
		found.Unread = "No files are at hand here, so give its text as template in place of templateFile."
	}
	if found.Unread != "" {
		w.refuse(NotChecked.At(cmp.Or(url.At, entry.Key.Span), "The template of "+entry.Name+" was not checked. "+found.Unread))
	}
	return found.Name, found.Text
}
