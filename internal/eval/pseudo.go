package eval

import (
	"cmp"

	"github.com/cfnplay/cfnplay/internal/mock"
	"github.com/cfnplay/cfnplay/internal/scenario"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/schemas"
)

// RegionVariable is the region's name in scenarios.
const RegionVariable = "AWS::Region"

func (w *world) rootStack() *mock.Stack {
	s := &mock.Stack{
		Sensitive: w.Stack.Sensitive,
		Invent:    w.Mode == Mocked,
		Name:      w.setting("AWS::StackName", w.Stack.Name, w.withoutDefaults.Name),
		Account:   w.setting("AWS::AccountId", w.Stack.Account, w.withoutDefaults.Account),
		Region:    w.regional(RegionVariable, func(r schemas.Region) string { return r.Name }),
		Partition: w.regional("AWS::Partition", func(r schemas.Region) string { return r.Partition }),
		URLSuffix: w.regional("AWS::URLSuffix", func(r schemas.Region) string { return r.URLSuffix }),
	}
	if w.Mode == Check {
		s.Region.Unknown.Variable = RegionVariable
	} else if s.Partition.Text == "aws" {
		// The usual partition is taken for granted: nobody thinks of it as given, or as invented.
		s.Partition.Origin, s.URLSuffix.Origin = value.Template, value.Template
	}
	s.ID = s.StackID().ComputedBy(value.OpMock, s.Name, s.Region, s.Account)
	if id := w.Stack.DeployedID(); id != "" && w.Mode != Check {
		s.ID = value.Text(id, value.Given)
	}
	return s
}

// setting is one of the stack's own values. It is invented unless the stack file gives the setting that it rests on.
func (w *world) setting(name, text, given string) *value.Value {
	if w.Mode == Check {
		return value.NewUnknown(value.String, name, name+" is chosen at deployment").WithIdentity(value.Source(name))
	}
	if given == "" {
		return value.Text(text, value.Invented)
	}
	return value.Text(text, value.Given)
}

// regional is a fact about the region. A check tries it in each chosen region, but does not rule out the others.
func (w *world) regional(name string, fact func(schemas.Region) string) *value.Value {
	v := w.setting(name, fact(schemas.RegionInfo(w.Stack.Region)), w.withoutDefaults.Region)
	if w.Mode == Check {
		for _, region := range w.Regions {
			choice := value.Text(fact(schemas.RegionInfo(region)), value.Given)
			v.Unknown.Choices = append(v.Unknown.Choices, value.Choice{When: cmp.Or(w.defaultRegion, scenario.Is(RegionVariable, region)), Value: choice})
		}
	}
	return v
}

// Region is what a Ref to AWS::Region gives, but without the region that a check assumes when none is chosen.
func (e *Evaluator) Region() *value.Value {
	if e.defaultRegion == nil || e.Mode != Check {
		return e.mockStack.Region
	}
	if e.unchosenRegion == nil {
		e.unchosenRegion = e.mockStack.Region.CopyUnknown()
		e.unchosenRegion.Unknown.Choices = nil
	}
	return e.unchosenRegion
}

// pseudo gives a pseudo parameter, or nil for any other name.
func (e *Evaluator) pseudo(name string) *value.Value {
	switch name {
	case "AWS::NoValue":
		return value.NoValue
	case "AWS::Region":
		return e.mockStack.Region
	case "AWS::AccountId":
		return e.mockStack.Account
	case "AWS::Partition":
		return e.mockStack.Partition
	case "AWS::URLSuffix":
		return e.mockStack.URLSuffix
	case "AWS::StackName":
		return e.mockStack.Name
	case "AWS::StackId":
		return e.mockStack.ID
	case "AWS::NotificationARNs":
		// A real stack that lists no topics has none.
		if e.Mode != Check && (len(e.Stack.NotificationARNs) > 0 || e.Stack.DeployedID() != "") {
			topics := make([]*value.Value, len(e.Stack.NotificationARNs))
			for i, arn := range e.Stack.NotificationARNs {
				topics[i] = value.Text(arn, value.Given)
			}
			return value.ListOf(topics, value.Given)
		}
		if e.Mode == Mocked {
			return value.ListOf(nil, value.Invented)
		}
		return value.NewUnknown(value.List, name, "the topics to notify are chosen at deployment").WithIdentity(value.Source(name))
	default:
		return nil
	}
}
