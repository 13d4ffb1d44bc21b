package state

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/internal/syntax"
	"github.com/cfnplay/cfnplay/web/api"
	"github.com/cfnplay/cfnplay/web/drafts"
)

// The limits on what is read of a folder to find its templates.
const (
	MaxOfferedFiles = 5000
	MaxOfferedBytes = 32 << 20
)

// bytesPerTask is how much is decoded before the page gets a turn.
const bytesPerTask = 200_000

// offer is files that were picked together, on their way to becoming a project.
type offer struct {
	files []File
	// folder is the one that they all came from, which their paths then leave out.
	folder string
	// joins is set if they may be added to the open project, whose files are then among the texts.
	joins bool
	texts map[string]string
	// added holds the paths of the files that were read.
	added map[string]File
	batch
}

// RefuseFolder says that a folder is past the limits on what is read.
func (s *Store) RefuseFolder() {
	s.Notify(core.Error, "Nothing was opened: that is more than 100,000 entries, or 5,000 YAML and JSON files, or 32 MiB of them. Pick a smaller folder.")
}

// findTemplates has the engine pick out the templates among some files, and the files that those name.
func (s *Store) findTemplates(files []File, mayJoin bool) {
	o := &offer{files: files, folder: sharedFolder(files), texts: map[string]string{}, added: map[string]File{}}
	if mayJoin && s.IsProject() && !slices.ContainsFunc(files, File.isInFolder) {
		o.joins, o.texts = true, s.allFiles()
	}
	s.offer = o
	if o.folder != "" {
		s.Notify(core.Info, "Looking for templates in "+o.folder+"…")
	}
	s.readOffered(o, files)
}

func (f File) isInFolder() bool { return strings.Contains(f.Name, "/") }

func sharedFolder(files []File) (folder string) {
	for i, file := range files {
		top, _, isInFolder := strings.Cut(file.Name, "/")
		if !isInFolder || i > 0 && top != folder {
			return ""
		}
		folder = top
	}
	return folder
}

func (s *Store) readOffered(o *offer, files []File) {
	for read := 0; len(files) > 0 && read < bytesPerTask; files = files[1:] {
		read += len(files[0].Data)
		s.addToOffer(o, files[0])
	}
	s.send(api.Offered, maps.Clone(o.texts))
	s.pending++
	s.OnBusy()
	next := func(step func()) {
		s.pending--
		// Other files may have been picked meanwhile.
		if s.offer == o {
			step()
		}
		s.OnChange()
	}
	if len(files) > 0 {
		s.Browser.After(0, func() { next(func() { s.readOffered(o, files) }) })
		return
	}
	s.Browser.Ask(api.Call{Method: "gather", Request: toJSON(api.Request{Files: api.Offered})}, func(reply Reply) {
		next(func() { s.takeOffer(o, reply) })
	})
}

func (s *Store) addToOffer(o *offer, file File) {
	// Settings such as .env hold credentials, in lines that read as a stack file's.
	if name := path.Base(file.Name); len(o.files) > 1 && (strings.HasSuffix(name, ".env") || strings.HasPrefix(name, ".env")) {
		return
	}
	filePath := strings.TrimPrefix(file.Name, o.folder+"/")
	text, err := file.text()
	if err != nil {
		if !file.isInFolder() || file.Unreadable || bytes.Contains(file.Data, []byte("AWS::")) {
			o.failures = append(o.failures, filePath+" was not opened: "+sentenceEnd(err))
		}
		return
	}
	if o.joins {
		filePath = s.pathFor(file.Name)
	}
	o.texts[filePath], o.added[filePath] = text, file
}

// pathFor places a file that came without its folder: on the project's one file of that name, or else beside the open one.
func (s *Store) pathFor(name string) string {
	namesakes := slices.DeleteFunc(slices.Clone(s.Paths), func(other string) bool { return path.Base(other) != name })
	if len(namesakes) == 1 {
		return namesakes[0]
	}
	return path.Join(path.Dir(s.OpenFile), name)
}

func (s *Store) takeOffer(o *offer, reply Reply) {
	s.offer, s.Notice = nil, Notice{}
	s.send(api.Offered, nil)
	var gathered project.Gathered
	if failure := reply.Decode(&gathered); failure != "" {
		s.Notify(core.Error, "Nothing was opened. "+Capitalised(failure))
		return
	}
	kept, size := map[string]string{}, 0
	for _, filePath := range slices.Concat(gathered.Templates, gathered.Included) {
		size += len(o.texts[filePath])
		if _, isAdded := o.added[filePath]; isAdded {
			kept[filePath] = o.texts[filePath]
			delete(o.added, filePath)
		}
	}
	// Of the rest, only a stack file that was picked by itself is of use.
	var rest []File
	for _, filePath := range slices.Sorted(maps.Keys(o.added)) {
		if file := o.added[filePath]; !file.isInFolder() {
			rest = append(rest, file)
		}
	}
	o.stackFiles = s.sortFiles(rest).stackFiles

	switch {
	case len(gathered.Templates)+len(gathered.Included) > share.MaxFiles || size > syntax.MaxTextBytes:
		s.Notify(core.Error, "Nothing was opened: a project has at most 500 files and 4 MiB of text. Pick a smaller folder.")
	case len(kept) == 0 && len(o.files) == 1 && !o.files[0].isInFolder():
		s.openBatch(s.sortFiles(o.files))
	case len(kept) == 0:
		if len(o.stackFiles) == 0 {
			o.failures = append(o.failures, "No template was found there.")
		}
		s.finishOpening(o.batch)
	case o.joins && s.IsProject():
		s.askToJoin(o, kept, gathered.Included)
	case len(kept) == 1:
		o.templates = []textFile{{path.Base(gathered.Templates[0]), kept[gathered.Templates[0]]}}
		s.openBatch(o.batch)
	default:
		s.openProject(o, kept, gathered)
	}
}

func (s *Store) openProject(o *offer, files map[string]string, gathered project.Gathered) {
	var content share.Content
	content.Project, content.Template = share.ProjectOf(files, gathered.Templates[0], gathered.Included)
	asNewDraft := func() {
		s.confirmLeaving(func() {
			s.openAsDraft(drafts.Draft{File: o.folder, Content: content})
			s.finishOpening(o.batch)
		})
	}
	if _, hasRoot := files[s.Path]; !hasRoot || !s.isUpdating() {
		asNewDraft()
		return
	}
	s.askUser(Question{
		Title: "Open these " + suggest.Count(len(files), "file") + " as what?",
		Text:  aboutVersions,
		Choices: []Choice{{"New draft", asNewDraft}, {"Deployed version", func() {
			o.project, o.replacesProject = files, true
			s.deployBatch(o.batch)
		}}},
	})
}

func (s *Store) askToJoin(o *offer, added map[string]string, included []string) {
	question := Question{Title: "Add to this project?", Text: "A file that replaces another takes the place of your edits to it."}
	paths := slices.Sorted(maps.Keys(added))
	for _, filePath := range paths {
		if s.HasFile(filePath) {
			filePath += " is replaced"
		}
		question.Details = append(question.Details, filePath)
	}
	question.Choices = []Choice{{"New draft", func() {
		if len(o.files) == 1 {
			s.openBatch(s.sortFiles(o.files))
		} else {
			s.findTemplates(o.files, false)
		}
	}}}
	if s.isUpdating() {
		question.Choices = append(question.Choices, Choice{"Deployed version", func() {
			o.project = added
			s.deployBatch(o.batch)
		}})
	}
	question.Choices = append(question.Choices, Choice{"Add", func() {
		if text, isReplaced := added[s.OpenFile]; isReplaced {
			s.Editor.Replace(text)
		}
		files := s.allFiles()
		maps.Copy(files, added)
		parts := slices.DeleteFunc(included, func(part string) bool { return s.HasFile(part) })
		s.setFiles(files, s.Path, slices.Concat(s.Included, parts))
		s.changed()
		s.finishOpening(o.batch)
		s.OnChange()
	}})
	s.askUser(question)
}
