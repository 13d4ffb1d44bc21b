package workspace

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/cfnplay/cfnplay/internal/check"
	"github.com/cfnplay/cfnplay/internal/eval"
	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/suggest"
	"github.com/cfnplay/cfnplay/schemas"
)

// session is an evaluator and its checker, kept for as long as the inputs stay the same.
type session struct {
	inputs    Inputs
	evaluator *eval.Evaluator
	checker   *check.Checker
	// renew is set for a session that previews an update.
	renew func(*eval.Evaluator, *eval.Result) mock.Renewal
	// unmarked is set while a nested stack takes a given value as a secret. It evaluates the inputs as they were given, to find
	// such values, so that this session need not start again on each edit.
	unmarked *session
}

func (s *session) update(ctx context.Context, doc *Document, inputs Inputs) error {
	if s.evaluator == nil || !s.inputs.equal(&inputs) {
		if err := s.restart(doc, inputs); err != nil {
			return err
		}
	}
	// An update that is cut short leaves the evaluator unusable, so it is put back only after a whole one.
	evaluator := s.evaluator
	s.evaluator = nil
	if err := evaluator.Update(ctx, doc.workspace.project.Complete(doc.name, doc.template, inputs.Mode)); err != nil {
		return err
	}
	s.evaluator = evaluator
	return nil
}

func (s *session) restart(doc *Document, inputs Inputs) error {
	if err := inputs.validate(); err != nil {
		return err
	}
	evaluator, err := eval.New(eval.Options{
		Mode: inputs.Mode, Stack: inputs.Stack, Regions: inputs.Regions, Renew: s.renew,
		Catalog: doc.workspace.catalog, File: doc.name, Children: children{doc.workspace, inputs.Mode}, Imports: doc.workspace.importsOf(doc.name, inputs.Mode),
	})
	*s = session{inputs, evaluator, &check.Checker{}, s.renew, s.unmarked}
	return err
}

func (in *Inputs) equal(other *Inputs) bool {
	// Most calls have no stack file, and testing for that is much quicker than comparing two.
	return in.Mode == other.Mode && slices.Equal(in.Regions, other.Regions) &&
		(reflect.ValueOf(&in.Stack).Elem().IsZero() && reflect.ValueOf(&other.Stack).Elem().IsZero() || reflect.DeepEqual(&in.Stack, &other.Stack))
}

func (in Inputs) validate() error {
	for _, region := range in.Regions {
		if !schemas.RegionInfo(region).Known && region != in.Stack.Region {
			return errors.New("there is no data on the region " + finding.Quote(region) + "." + suggest.Hint(suggest.Nearest(region, schemas.Regions())))
		}
	}
	return in.Stack.Validate()
}
