package rules

import "github.com/cfnplay/cfnplay/internal/rule"

var secretsManager = []rule.Rule{
	{
		ID:    "P4862",
		Types: []string{"AWS::SecretsManager::RotationSchedule"},
		Link:  "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-rotationschedule-hostedrotationlambda.html",
		Check: func(p *rule.Pass) {
			hosted := p.Get("HostedRotationLambda")
			kind, superuser, master := hosted.Get("RotationType"), hosted.Get("SuperuserSecretArn"), hosted.Get("MasterSecretArn")
			switch {
			case !hosted.IsSet():
			case p.Get("RotationLambdaARN").IsSet():
				p.Report(hosted, "A schedule has one function, either a HostedRotationLambda or a RotationLambdaARN. Keep one.").As(rule.Warning)
			case superuser.IsSet() && master.IsSet():
				p.Report(master, "MasterSecretArn is the older name of SuperuserSecretArn, and CloudFormation refuses both. Keep one.")
			case kind.HasSuffix("MultiUser") && !superuser.IsSet() && !master.IsSet():
				p.Report(kind, "A rotation of the type %s needs a SuperuserSecretArn, with which to change the other user's password.", kind).As(rule.Warning)
			}
		},
	},
	{
		ID:       "P4863",
		Severity: rule.Warning,
		Types:    []string{"AWS::SecretsManager::RotationSchedule"},
		Link:     "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-rotationschedule.html",
		Check: func(p *rule.Pass) {
			id := p.Get("SecretId")
			attachment := id.Target("AWS::SecretsManager::Secret").EachReferrer("AWS::SecretsManager::SecretTargetAttachment", "SecretId")
			if !p.WaitsFor(attachment) {
				p.Report(id, "The first rotation starts at once, and fails if %s has not yet put the database's address in the secret. "+
					"Add it to DependsOn.", attachment).DependOn(attachment)
			}
		},
	},
}
