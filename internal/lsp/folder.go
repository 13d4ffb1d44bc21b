package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/uri"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/repository"
	"github.com/cfnplay/cfnplay/internal/syntax"
)

// diskLifetime is how long what was read from disk is trusted. Some editors do not say when a file changes.
const diskLifetime = 5 * time.Second

// folder is one project, in which the buffers count before what is saved.
type folder struct {
	workspace *core.Workspace
	// These are nil for the buffers that have no file.
	files   *repository.Repository
	project *project.Project
	// snapshot is the one whose buffers it holds, and readAt when it last began to read the disk afresh.
	snapshot *snapshot
	readAt   time.Time
}

// folderOf gives the project that a buffer is in, as of the current snapshot.
func (e *engine) folderOf(name string) *folder {
	root := ""
	if filepath.IsAbs(name) {
		// The outermost of the editor's folders comes first.
		fallback := filepath.Dir(name)
		if i := slices.IndexFunc(e.editorFolders, func(folder string) bool { return repository.Contains(folder, name) }); i >= 0 {
			fallback = e.editorFolders[i]
		}
		root = repository.FolderOf(name, fallback)
	}
	if e.folders[root] == nil {
		e.folders[root] = e.newFolder(root)
	}
	return e.folders[root]
}

func (e *engine) newFolder(root string) *folder {
	f := &folder{workspace: core.NewWorkspace(core.Config{Schemas: e.config.Schemas})}
	files, err := repository.Open(root)
	if root == "" || err != nil {
		return f
	}
	f.files = files
	f.project = project.New(files, project.Options{Schemas: e.config.Schemas, Names: files, IsRival: files.IsChecked, ForEditor: true})
	f.project.Attach(f.workspace)
	f.follow(e.snapshot)
	return f
}

// follow takes in a snapshot's buffers.
func (f *folder) follow(s *snapshot) {
	if f.files == nil {
		return
	}
	if f.snapshot == nil || f.snapshot.diskVersion != s.diskVersion || time.Since(f.readAt) > diskLifetime {
		f.files.ForgetDisk()
		f.readAt = time.Now()
	}
	f.files.ForgetAdded()
	for _, name := range slices.Sorted(maps.Keys(s.buffers)) {
		if filepath.IsAbs(name) && filepath.IsLocal(f.files.PathOf(name)) {
			f.files.AddFile(name, s.buffers[name].text)
		}
	}
	f.project.Update(f.files)
	f.snapshot = s
}

// check checks a template as the command would.
func (f *folder) check(ctx context.Context, opened *openBuffer) ([]core.Diagnostic, error) {
	options := core.CheckOptions{ForEditor: true, Limit: maxDiagnostics}
	if f.files != nil {
		return f.files.Check(ctx, opened.document, f.files.PathOf(opened.name), options)
	}
	result, err := opened.document.Check(ctx, options)
	return result.Diagnostics, err
}

// file gives a file that one of its templates nests or includes.
func (f *folder) file(name string) *file {
	if b := f.snapshot.buffers[name]; b != nil {
		return b.file
	}
	text, _ := f.files.Read(f.files.PathOf(name)) // It has just been checked.
	return newFile(uri.File(name), syntax.Normalize(text))
}
