package update

import "github.com/cfnplay/cfnplay/internal/finding"

const (
	userGuide       = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/"
	updateBehaviors = userGuide + "using-cfn-updating-stacks-update-behaviors.html"
)

var (
	notCompared      = &finding.Rule{ID: "P9000", Severity: finding.Info}
	typeChanged      = &finding.Rule{ID: "P9001", Link: userGuide + "resources-section-structure.html"}
	nameKept         = &finding.Rule{ID: "P9002", Link: userGuide + "aws-properties-name.html"}
	stillHeld        = &finding.Rule{ID: "P9003", Link: updateBehaviors}
	cannotChange     = &finding.Rule{ID: "P9004", Link: updateBehaviors}
	nothingToPublish = &finding.Rule{ID: "P9005", Link: "https://docs.aws.amazon.com/lambda/latest/api/API_PublishVersion.html"}
	dataLost         = &finding.Rule{ID: "P9010", Severity: finding.Warning, Link: userGuide + "aws-attribute-updatereplacepolicy.html"}
	renamed          = &finding.Rule{ID: "P9011", Severity: finding.Warning, Link: userGuide + "using-cfn-updating-stacks-get-template.html"}
	overwritten      = &finding.Rule{ID: "P9012", Severity: finding.Warning, Link: userGuide + "aws-attribute-deletionpolicy.html"}
	exportChanged    = &finding.Rule{ID: "P9020", Severity: finding.Warning, Link: userGuide + "intrinsic-function-reference-importvalue.html"}
	notPublished     = &finding.Rule{ID: "P9021", Severity: finding.Warning, Link: userGuide + "aws-resource-apigateway-deployment.html"}
	sideEffect       = &finding.Rule{ID: "P9022", Severity: finding.Warning, Link: updateBehaviors}
	defaultChanged   = &finding.Rule{ID: "P9023", Severity: finding.Info, Link: userGuide + "parameters-section-structure.html"}
)

// Rules lists the rules about updates.
var Rules = []*finding.Rule{
	notCompared, typeChanged, nameKept, stillHeld, cannotChange, nothingToPublish,
	dataLost, renamed, overwritten, exportChanged, notPublished, sideEffect, defaultChanged,
}
