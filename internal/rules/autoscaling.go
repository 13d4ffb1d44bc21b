package rules

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/cfnplay/cfnplay/internal/rule"
)

var autoScaling = []rule.Rule{
	{
		ID:    "P5322",
		Types: []string{"AWS::AutoScaling::ScalingPolicy", "AWS::ApplicationAutoScaling::ScalingPolicy"},
		Link:  "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_StepAdjustment.html",
		Check: checkScalingSteps,
	},
	{
		ID:    "P5307",
		Types: []string{autoScalingGroup},
		Link:  "https://docs.aws.amazon.com/autoscaling/ec2/userguide/getting-started-elastic-load-balancing.html",
		Check: func(p *rule.Pass) {
			group := p.Get("TargetGroupARNs.*")
			if kind := group.Target(elbTargetGroup).Get("TargetType"); kind.Is("ip", "lambda", "alb") {
				p.Report(group, "Auto Scaling registers instances, and refuses a target group whose TargetType is %s.", kind).Also(kind, "The type")
			}
		},
	},
	{
		ID:       "P5308",
		Severity: rule.Warning,
		Types:    []string{autoScalingGroup},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-updatepolicy.html",
		Check: func(p *rule.Pass) {
			kept, most := p.Attribute("UpdatePolicy").Get("AutoScalingRollingUpdate.MinInstancesInService"), p.Get("MaxSize")
			if kept.Number() > 0 && kept.Number() >= most.Number() {
				p.Report(kept, "CloudFormation refuses a rolling update that keeps %s in service with a MaxSize of %s, which leaves no room "+
					"for a new instance. Lower this, or raise MaxSize.", kept, most).Also(most, "The largest size")
			}
		},
	},
	{
		ID:       "P5309",
		Severity: rule.Warning,
		Types:    []string{autoScalingGroup},
		Link:     "https://docs.aws.amazon.com/autoscaling/ec2/userguide/launch-configurations.html",
		Check: func(p *rule.Pass) {
			name := p.Get("LaunchConfigurationName")
			p.Report(name, "Auto Scaling refuses to create %s, or any launch configuration, in newer accounts. Use a launch template.",
				name.Target("AWS::AutoScaling::LaunchConfiguration"))
		},
	},
	{
		ID:    "P5334",
		Types: []string{"AWS::ApplicationAutoScaling::ScalableTarget"},
		Link:  "https://docs.aws.amazon.com/amazondynamodb/latest/developerguide/AutoScaling.html",
		Check: func(p *rule.Pass) {
			id := p.Get("ResourceId")
			if table := id.EachMentioned("AWS::DynamoDB::Table"); table.Get("BillingMode").Is("PAY_PER_REQUEST") {
				p.Report(id, "Application Auto Scaling refuses %s, which is billed by request and has no capacity to scale.", table)
			}
		},
	},
	{
		ID:       "P5335",
		Severity: rule.Warning,
		Types:    []string{"AWS::ApplicationAutoScaling::ScalableTarget"},
		Link:     dependsOnGuide,
		Check: func(p *rule.Pass) {
			id := p.Get("ResourceId")
			if !id.HasPrefix("service/") {
				return
			}
			service := p.EachNamedLike(ecsService, "ServiceName", id.Evaluated())
			if name := service.Get("ServiceName"); name.IsSet() && strings.HasSuffix(spelling(p, id), "/"+spelling(p, name)) {
				checkWaitsForNamed(p, id, service)
			}
		},
	},
}

// scalingStep is a step adjustment. A bound that is left out is infinite.
type scalingStep struct {
	at           rule.Value
	lower, upper float64
}

func readScalingStep(at rule.Value) scalingStep {
	bound := func(key string, sign int) float64 {
		if v := at.Get(key); v.IsSet() {
			return v.Number()
		}
		return math.Inf(sign)
	}
	return scalingStep{at, bound("MetricIntervalLowerBound", -1), bound("MetricIntervalUpperBound", 1)}
}

func checkScalingSteps(p *rule.Pass) {
	path := "StepAdjustments"
	if p.Type() == "AWS::ApplicationAutoScaling::ScalingPolicy" {
		path = "StepScalingPolicyConfiguration.StepAdjustments"
	}
	var steps []scalingStep
	for _, item := range p.Get(path).Items() {
		step := readScalingStep(item)
		if step.lower >= step.upper || math.IsInf(step.lower, 0) && math.IsInf(step.upper, 0) {
			p.Report(item, "Auto Scaling refuses this step. It needs at least one bound, and the upper must be above the lower.")
			return
		}
		steps = append(steps, step)
	}
	slices.SortStableFunc(steps, func(a, b scalingStep) int { return cmp.Compare(a.lower, b.lower) })
	for i, step := range steps {
		switch {
		case i > 0 && step.lower != steps[i-1].upper:
			p.Report(step.at, "Auto Scaling refuses steps that overlap or leave a gap. This one must start where the one below it ends.").
				Also(steps[i-1].at, "The step below")
		case i == 0 && step.lower < 0 && !math.IsInf(step.lower, 0):
			p.Report(step.at, "Auto Scaling needs the lowest step below the alarm's threshold to be open. Remove its MetricIntervalLowerBound.")
		case i == len(steps)-1 && step.upper > 0 && !math.IsInf(step.upper, 0):
			p.Report(step.at, "Auto Scaling needs the highest step above the alarm's threshold to be open. Remove its MetricIntervalUpperBound.")
		}
	}
}
