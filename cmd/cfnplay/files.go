package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/repository"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const standardInput = "-"

// read gives the text of a file, or of standard input.
func (t terminal) read(name string) (string, error) {
	source := t.in
	if name != standardInput {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	text, err := repository.ReadText(source)
	if _, isNamed := errors.AsType[*fs.PathError](err); err != nil && !isNamed {
		return "", about(name, err)
	}
	return text, err
}

// openOperand reads the one template that a command takes, and the stack that its flags give.
func (t terminal) openOperand(flags options) (*core.Document, stack.Stack, error) {
	if flags.NArg() != 1 {
		return nil, stack.Stack{}, fmt.Errorf("%s needs one template. Name a file, or %s for standard input", flags.Name(), standardInput)
	}
	given, err := t.readStack(flags.stack)
	if err != nil {
		return nil, given, err
	}
	doc, err := t.open(flags, flags.Arg(0), given)
	return doc, given, err
}

// open reads a template as part of its project, along with the files that a stack names.
func (t terminal) open(flags options, name string, given stack.Stack) (*core.Document, error) {
	text, err := t.read(name)
	if err != nil {
		return nil, err
	}
	return t.openText(flags, name, text, given)
}

// openText is open for a text that has been read, which stands in for the file of that name.
func (t terminal) openText(flags options, name, text string, given stack.Stack) (*core.Document, error) {
	folder, err := flags.projectFolder(name, ".")
	if err != nil {
		return nil, err
	}
	files, err := t.openRepository(folder, given)
	if err != nil {
		return nil, err
	}
	files.AddFile(name, text)
	linked := project.New(files, project.Options{
		Schemas: embedded.Source(), Names: files, Region: given.Region, Account: given.Account, Exporters: flags.exporters(files, name),
	})
	doc, err := workspaceOf(linked).Open(name, text)
	return doc, about(name, err)
}

// exporters keeps standard input, where it is the only template named, from the exports of whatever is in the working folder.
func (o options) exporters(files *repository.Repository, names ...string) []string {
	if *o.project == "" && slices.Equal(names, []string{standardInput}) {
		return []string{files.PathOf(standardInput)}
	}
	return nil
}

// about says which file an error, if there is one, is about.
func about(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (o options) projectFolder(name, fallback string) (string, error) {
	if *o.project != "" && !repository.IsFolder(*o.project) {
		return "", fmt.Errorf("--project takes a folder, and %s is not one", *o.project)
	}
	return cmp.Or(*o.project, repository.FolderOf(name, fallback)), nil
}

// openRepository opens a project's folder, and adds the templates that a stack names, wherever they are.
func (t terminal) openRepository(folder string, given stack.Stack) (*repository.Repository, error) {
	files, err := repository.Open(folder)
	if err != nil {
		return nil, err
	}
	return files, t.addTemplateFiles(files, given.Resources)
}

func (t terminal) addTemplateFiles(files *repository.Repository, resources map[string]stack.Resource) error {
	for _, id := range slices.Sorted(maps.Keys(resources)) {
		if file := resources[id].TemplateFile; file != "" {
			name := files.NameOf(files.PathOf(file))
			text, err := t.read(name)
			if err != nil {
				return fmt.Errorf("the templateFile of %s: %w", id, err)
			}
			files.AddFile(name, text)
		}
		if err := t.addTemplateFiles(files, resources[id].Resources); err != nil {
			return err
		}
	}
	return nil
}

func workspaceOf(linked *project.Project) *core.Workspace {
	workspace := core.NewWorkspace(core.Config{Schemas: embedded.Source()})
	linked.Attach(workspace)
	return workspace
}
