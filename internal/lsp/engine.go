package lsp

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/view"
)

// errPanic marks a failure that is a bug in the server.
var errPanic = errors.New("cfnplay failed, which is a bug in it; the server's log has the details")

// catchPanic turns a panic into an error.
func catchPanic(log *slog.Logger, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("panic", "cause", fmt.Sprint(cause), "trace", string(debug.Stack()))
			err = errPanic
		}
	}()
	return work()
}

// engine gives one caller at a time a workspace that holds the buffers of a snapshot.
type engine struct {
	config Config
	// editorFolders is those that the editor has open, in order. It is set before any buffer is opened.
	editorFolders []string

	mutex    sync.Mutex
	snapshot *snapshot
	// opened holds the buffers that have been read, by name.
	opened map[string]*openBuffer
	// folders holds the projects of those buffers, by their folders.
	folders map[string]*folder
	// reports is the result of checking this snapshot, or nil.
	reports map[string]*report
}

// openBuffer is a buffer as the engine has read it.
type openBuffer struct {
	*buffer
	isTemplate bool
	folder     *folder
	// A template has a document, or else the error that says which limit it is past.
	document *core.Document
	err      error
}

func newEngine(config Config) *engine {
	e := &engine{config: config}
	e.reset()
	return e
}

func (e *engine) reset() {
	e.folders = map[string]*folder{}
	e.opened = map[string]*openBuffer{}
}

// use runs some work on a snapshot, once the engine is free.
func (e *engine) use(ctx context.Context, s *snapshot, work func() error) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	if s != e.snapshot {
		e.follow(s)
	}
	return e.resetOnPanic(work)
}

// follow lets go of the buffers that have been closed, and of the projects that have no other.
func (e *engine) follow(s *snapshot) {
	e.snapshot, e.reports = s, nil
	inUse := map[*folder]bool{}
	for name, opened := range e.opened {
		if s.buffers[name] == nil {
			opened.folder.workspace.Close(name)
			delete(e.opened, name)
		} else {
			inUse[opened.folder] = true
		}
	}
	maps.DeleteFunc(e.folders, func(_ string, f *folder) bool { return !inUse[f] })
	for f := range inUse {
		f.follow(s)
	}
}

// resetOnPanic runs some work, and starts afresh after a panic, which may have left the workspace's caches half written.
func (e *engine) resetOnPanic(work func() error) error {
	err := catchPanic(e.config.Log, work)
	if errors.Is(err, errPanic) {
		e.reset()
	}
	return err
}

// open reads a buffer, unless that version has been read.
func (e *engine) open(b *buffer) *openBuffer {
	last := e.opened[b.name]
	if last != nil && last.buffer == b {
		return last
	}
	opened := &openBuffer{buffer: b, isTemplate: isTemplate(b.text, last != nil && last.isTemplate)}
	if last != nil {
		opened.folder = last.folder
	} else {
		opened.folder = e.folderOf(b.name)
	}
	if opened.isTemplate {
		opened.document, opened.err = opened.folder.workspace.Open(b.name, b.text)
	}
	e.opened[b.name] = opened
	return opened
}

// buffers gives the snapshot's buffers in the order of their names.
func (e *engine) buffers() (buffers []*buffer) {
	for _, name := range slices.Sorted(maps.Keys(e.snapshot.buffers)) {
		buffers = append(buffers, e.snapshot.buffers[name])
	}
	return buffers
}

// viewsOf gives a view of each stack that a template makes within the other open templates, and then one of the template
// by itself. So the first has the values that its parent passes, if it has one.
func (e *engine) viewsOf(ctx context.Context, child *openBuffer) (views []view.View) {
	for _, b := range e.buffers() {
		parent := e.open(b)
		if parent == child || parent.document == nil {
			continue
		}
		// A parent that cannot be evaluated has a diagnostic of its own, and must not keep its child from being served.
		nested, _ := view.View{Document: parent.document}.NestedFrom(ctx, child.name)
		views = append(views, nested...)
	}
	return append(views, view.View{Document: child.document})
}

// isTemplate lets a buffer that was a template stay one, whatever is half typed in its resources.
func isTemplate(text string, wasTemplate bool) bool {
	return wasTemplate && strings.Contains(text, template.Resources.String()) || template.IsTemplate(text)
}
