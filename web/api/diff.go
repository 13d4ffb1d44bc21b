package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/workspace"
)

// Version is a template with the text of its stack file.
type Version struct {
	Template string `json:"template"`
	Stack    string `json:"stack,omitempty"`
}

// deployed is the version that the last diff started from, as it was read.
type deployed struct {
	Version
	doc   *core.Document
	stack stack.Stack
}

// deployedFile names the deployed version in the workspace.
const deployedFile = "<deployed>"

// diff answers as the command does: the deployed stack's values carry over.
func (s *Server) diff(doc *core.Document, request *Request) (core.DiffResult, error) {
	options, err := s.diffOptions(doc, request)
	if err != nil {
		return core.DiffResult{}, err
	}
	options.CarryOver = true
	return doc.Diff(context.Background(), options)
}

// diffOptions reads the request's deployed version, unless it is the last one.
func (s *Server) diffOptions(doc *core.Document, request *Request) (core.DiffOptions, error) {
	before := request.Before
	if before == nil {
		return core.DiffOptions{}, errors.New("a diff needs the deployed template, as before")
	}
	if s.deployed.doc == nil || s.deployed.Version != *before {
		given, err := stack.Parse(before.Stack)
		if err != nil {
			return core.DiffOptions{}, fmt.Errorf("the deployed stack cannot be read: %w", err)
		}
		opened, err := s.openDeployed(doc, request)
		if err != nil {
			return core.DiffOptions{}, fmt.Errorf("the deployed template cannot be read: %w", err)
		}
		s.deployed = deployed{*before, opened, given}
	}
	options := core.DiffOptions{Before: s.deployed.doc, BeforeStack: s.deployed.stack, Stack: s.stack, ShowSensitive: request.ShowSensitive}
	options.Regions = request.Regions
	var err error
	if request.Files != "" {
		options.BeforeHasOwnFiles = true
		options.Before, err = s.fileSet(Deployed).openRoot(request.File, s.deployed.stack)
	}
	return options, err
}

func (s *Server) openDeployed(doc *core.Document, request *Request) (*core.Document, error) {
	if request.Files != "" {
		return s.workspace.Open(deployedFile, request.Before.Template)
	}
	opened, err := (*workspace.Document)(doc).OpenVersion(deployedFile, request.Before.Template)
	return (*core.Document)(opened), err
}
