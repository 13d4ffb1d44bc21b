package check

import (
	"slices"
	"sync"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/value"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// The types that take a policy, or a snapshot.
var (
	creationPolicyTypes = []string{
		"AWS::AppStream::Fleet", "AWS::AutoScaling::AutoScalingGroup", "AWS::CloudFormation::WaitCondition", "AWS::EC2::Instance",
	}
	updatePolicyTypes = []string{
		"AWS::AppStream::Fleet", "AWS::AutoScaling::AutoScalingGroup", "AWS::ElastiCache::ReplicationGroup", "AWS::Elasticsearch::Domain",
		"AWS::Lambda::Alias", "AWS::OpenSearchService::Domain", "AWS::Serverless::Function",
	}
	snapshotTypes = []string{
		"AWS::DocDB::DBCluster", "AWS::EC2::Volume", "AWS::ElastiCache::CacheCluster", "AWS::ElastiCache::ReplicationGroup",
		"AWS::Neptune::DBCluster", "AWS::RDS::DBCluster", "AWS::RDS::DBInstance", "AWS::Redshift::Cluster",
	}
)

func resourcePolicies(p *entryPass) {
	for _, field := range p.Value.Fields {
		var rule *finding.Rule
		switch field.Key {
		case "DeletionPolicy":
			rule = invalidDeletionPolicy
		case "UpdateReplacePolicy":
			rule = invalidUpdateReplacePolicy
		case "CreationPolicy":
			rule = invalidCreationPolicy
			p.onlyFor(creationPolicyTypes, field, rule, "take a CreationPolicy")
		case "UpdatePolicy":
			rule = invalidUpdatePolicy
			p.onlyFor(updatePolicyTypes, field, rule, "take an UpdatePolicy")
		default:
			continue
		}
		p.walker(rule).Fit(field.Value, PolicyShape(field.Key), walk.Start(p.Result, field))
		if field.Value.Text == "Snapshot" {
			p.onlyFor(snapshotTypes, field, rule, "can take a snapshot. Use Retain")
		}
	}
	deletion, present := p.Value.Field("DeletionPolicy")
	if present && deletion.Value.IsText() && deletion.Value.Text != "Delete" && p.Value.Get("UpdateReplacePolicy") == nil && p.Schema != nil && p.Schema.Stateful {
		p.flag(unprotectedReplacement, deletion.KeyAt, "DeletionPolicy does not protect the data when an update replaces this resource. UpdateReplacePolicy does.")
	}
}

// onlyFor reports a policy on any type but those listed.
func (p *entryPass) onlyFor(types []string, policy value.Field, rule *finding.Rule, ability string) {
	if p.Schema != nil && !slices.Contains(types, p.Entry.Type) {
		f := rule.At(policy.KeyAt, "AWS does not list "+p.Entry.Type+" among the types that "+ability+".")
		p.Report(f.As(finding.Warning).Under(p.Guard, nil))
	}
}

// PolicyShape is what one of a resource's four policies takes.
func PolicyShape(key string) *schemas.Shape {
	switch key {
	case "DeletionPolicy":
		return schemas.OneOf("Delete", "Retain", "RetainExceptOnCreate", "Snapshot")
	case "UpdateReplacePolicy":
		return schemas.OneOf("Delete", "Retain", "Snapshot")
	case "CreationPolicy":
		return creationPolicy()
	default:
		return updatePolicy()
	}
}

var creationPolicy = sync.OnceValue(func() *schemas.Shape {
	return object(fields{
		"AutoScalingCreationPolicy": object(fields{"MinSuccessfulInstancesPercent": integerShape}),
		"ResourceSignal":            object(fields{"Count": integerShape, "Timeout": durationShape}),
		"StartFleet":                anyShape,
	})
})

var updatePolicy = sync.OnceValue(func() *schemas.Shape {
	return object(fields{
		"AutoScalingInstanceRefresh": anyShape,
		"AutoScalingReplacingUpdate": object(fields{"WillReplace": booleanShape}),
		"AutoScalingRollingUpdate": object(fields{
			"MaxBatchSize":                  integerShape,
			"MinActiveInstancesPercent":     integerShape,
			"MinInstancesInService":         integerShape,
			"MinSuccessfulInstancesPercent": integerShape,
			"PauseTime":                     durationShape,
			"SuspendProcesses":              listShape,
			"WaitOnResourceSignals":         booleanShape,
		}),
		"AutoScalingScheduledAction": object(fields{"IgnoreUnmodifiedGroupSizeProperties": booleanShape}),
		"CodeDeployLambdaAliasUpdate": object(fields{
			"AfterAllowTrafficHook":  textShape,
			"ApplicationName":        textShape,
			"BeforeAllowTrafficHook": textShape,
			"DeploymentGroupName":    textShape,
		}),
		"EnableVersionUpgrade": booleanShape,
		"RestartAfterUpdate":   anyShape,
		"StartAfterUpdate":     anyShape,
		"StopBeforeUpdate":     anyShape,
		"UseOnlineResharding":  booleanShape,
	})
})
