// Package api is the engine as the page's worker and the JavaScript library call it: by name, with JSON.
package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/cfnplay/cfnplay/core"
	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/core/stack"
	"github.com/cfnplay/cfnplay/internal/assist"
	"github.com/cfnplay/cfnplay/internal/project"
	"github.com/cfnplay/cfnplay/internal/view"
	"github.com/cfnplay/cfnplay/internal/workspace"
	"github.com/cfnplay/cfnplay/schemas"
	"github.com/cfnplay/cfnplay/web/goal"
)

// Call is one question for the engine. The texts travel beside the JSON, which spares escaping and parsing them.
type Call struct {
	Method   string
	Template string
	// Stack is a stack file's text.
	Stack string
	// Deployed, if it is not "", is the template of the request's Before.
	Deployed string
	// Request is a Request as JSON, or "".
	Request string
	// SkipMissing goes on without the schemas that could not be loaded.
	SkipMissing bool
}

// Request holds the arguments of every method.
type Request struct {
	// Files, if set, is the project that File is the root of. The call then has no templates.
	Files FileSet `json:"files,omitempty"`
	// File labels diagnostics.
	File          string      `json:"file,omitempty"`
	Regions       []string    `json:"regions,omitempty"`
	Plan          bool        `json:"plan,omitempty"`
	ShowSensitive bool        `json:"showSensitive,omitempty"`
	Expr          string      `json:"expr,omitempty"`
	StackPath     []string    `json:"within,omitempty"`
	Format        core.Format `json:"format,omitempty"`
	// Before is the deployed version, for a diff, a preview, a graph or a goal.
	Before *Version `json:"before,omitempty"`

	Inspect  view.InspectOptions `json:"inspect,omitzero"`
	Preview  view.PreviewOptions `json:"preview,omitzero"`
	Target   view.Target         `json:"target,omitzero"`
	Question assist.Question     `json:"question,omitzero"`
	Goal     []goal.Check        `json:"goal,omitempty"`
	// Paths picks the files to search for secrets, and Content is what to make a link of.
	Paths   []string       `json:"paths,omitempty"`
	Content *share.Content `json:"content,omitempty"`
}

// MissingSchemasError names the schema files to add to the server's source before asking again.
type MissingSchemasError struct {
	Files []string
}

func (e *MissingSchemasError) Error() string {
	return "the schemas of " + strings.Join(e.Files, ", ") + " are not loaded"
}

// dispatch is the table of the methods that ask about a document.
func (s *Server) dispatch(ctx context.Context, method string, doc *core.Document, update core.DiffOptions, r *Request) (any, error) {
	given := s.stack
	deployment := core.Deployment{Stack: given, Plan: r.Plan}
	v := view.View{Document: doc, Deployment: deployment, Update: update, StackPath: r.StackPath, ShowSensitive: r.ShowSensitive}
	if r.Files != "" {
		v.Exporters = s.fileSet(r.Files).project.Exporters
	}
	switch method {
	case "check":
		return doc.Check(ctx, core.CheckOptions{Stack: given, Regions: r.Regions})
	case "evaluate":
		return doc.Evaluate(ctx, core.EvalOptions{Deployment: deployment, ShowSensitive: r.ShowSensitive, Expr: r.Expr})
	case "resolve":
		return doc.Resolve(ctx, core.ResolveOptions{Deployment: deployment, StackPath: r.StackPath, ShowSensitive: r.ShowSensitive, Format: r.Format})
	case "expand":
		return doc.Expand(ctx, core.ExpandOptions{Stack: given, StackPath: r.StackPath, ShowSensitive: r.ShowSensitive, Format: r.Format})
	case "secrets":
		return doc.Secrets(ctx, core.SecretsOptions{Deployment: deployment, Regions: r.Regions})
	case "goal":
		return goal.Judge(ctx, doc, update.Before, given, r.Goal)
	case "inspect":
		r.Inspect.Regions = r.Regions
		return v.Inspect(ctx, r.Inspect)
	case "preview":
		return v.Preview(ctx, r.Preview)
	case "explain":
		return v.Explain(ctx, r.Target)
	case "console":
		return v.Console(ctx, r.Expr)
	case "complete":
		return v.Complete(ctx, r.Question)
	case "required":
		return v.Required(ctx, r.Question)
	case "describe":
		return v.Describe(r.Question.Topic), nil
	case "hover":
		return v.Hover(ctx, r.Question)
	case "references":
		return v.References(ctx, r.Question)
	case "rename":
		return v.Rename(ctx, r.Question)
	case "graph":
		return v.Graph(ctx)
	}
	return nil, errors.New("there is no method " + method)
}

// Server answers calls with one workspace.
type Server struct {
	source    schemas.Source
	workspace *core.Workspace
	// file is the one document that is open.
	file string
	// The stack seldom changes between calls, so the last one is kept.
	stackText string
	stack     stack.Stack
	// deployed is kept likewise.
	deployed deployed
	sets     map[FileSet]*fileSet
	encoder  encoder
}

// NewServer makes a server whose engine reads schemas from the source.
func NewServer(source schemas.Source) *Server {
	s := &Server{source: source, workspace: core.NewWorkspace(core.Config{Schemas: source}), sets: map[FileSet]*fileSet{}}
	(*workspace.Workspace)(s.workspace).SetProject(project.None{})
	return s
}

// restart forgets all but the files.
func (s *Server) restart() {
	sets := s.sets
	*s = *NewServer(s.source)
	for name, set := range sets {
		s.sets[name] = s.newFileSet(set.texts)
	}
}

// Answer gives a call's result as JSON. If the error is a *MissingSchemasError, add those files and ask again.
func (s *Server) Answer(call Call) (result []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			// Its caches may be half written.
			s.restart()
			err = &PanicError{Cause: fault, Trace: string(debug.Stack())}
		}
	}()

	var request Request
	if call.Request != "" && call.Request != "{}" {
		if err := json.Unmarshal([]byte(call.Request), &request); err != nil {
			return nil, fmt.Errorf("the request cannot be read: %w", err)
		}
	}
	if call.Deployed != "" && request.Before != nil {
		request.Before.Template = call.Deployed
	}
	if call.Stack != s.stackText {
		parsed, err := stack.Parse(call.Stack)
		if err != nil {
			return nil, fmt.Errorf("the stack cannot be read: %w", err)
		}
		s.stackText, s.stack = call.Stack, parsed
	}

	answer, err := s.answer(call, &request)
	if missing := s.missingSchemas(call); missing != nil {
		return nil, missing
	}
	if err != nil {
		return nil, err
	}
	return s.encoder.encode(answer)
}

func (s *Server) answer(call Call, request *Request) (any, error) {
	switch call.Method {
	case "convert":
		return core.Convert(call.Template, request.Format)
	case "conversion":
		return conversion(call.Template, request.Format)
	case "gather":
		return project.Gather(s.fileSet(request.Files)), nil
	case "survey":
		return s.fileSet(request.Files).survey(context.Background(), request.File, s.stack, request.Regions)
	case "secretsInText":
		return s.fileSet(request.Files).secretsInText(request.Paths), nil
	case "link":
		return s.fileSet(request.Files).link(*request.Content)
	}
	doc, err := s.openRoot(call, request)
	if err != nil {
		return nil, err
	}
	doc.RequestSchemas()
	if err := s.missingSchemas(call); err != nil {
		return nil, err
	}
	if call.Method == "diff" {
		return s.diff(doc, request)
	}
	var update core.DiffOptions
	if request.Before != nil {
		if update, err = s.diffOptions(doc, request); err != nil {
			return nil, err
		}
	}
	// A call cannot be interrupted from the thread that it runs on, so the page stops a slow one by replacing its worker.
	return s.dispatch(context.Background(), call.Method, doc, update, request)
}

func (s *Server) openRoot(call Call, request *Request) (*core.Document, error) {
	if request.Files != "" {
		return s.fileSet(request.Files).openRoot(request.File, s.stack)
	}
	if request.File != s.file {
		s.workspace.Close(s.file)
		s.file = request.File
	}
	return s.workspace.Open(s.file, call.Template)
}

func (s *Server) missingSchemas(call Call) error {
	files := s.workspace.TakeMissingSchemas()
	if len(files) == 0 {
		return nil
	}
	for _, set := range s.sets {
		// Its exports may have been worked out without them.
		set.isStale = true
	}
	if call.SkipMissing {
		return nil
	}
	return &MissingSchemasError{Files: files}
}
