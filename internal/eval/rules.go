package eval

import "github.com/cfnplay/cfnplay/internal/finding"

const (
	userGuide     = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/"
	functionGuide = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/intrinsic-function-reference"
)

// The rules that other packages report too.
var (
	InvalidGetAtt           = &finding.Rule{ID: "E1010", Severity: finding.Error, Link: functionGuide + "-getatt.html"}
	InvalidDynamicReference = &finding.Rule{ID: "E1050", Severity: finding.Error, Link: userGuide + "dynamic-references.html"}
	UnknownResourceType     = &finding.Rule{ID: "E3006", Severity: finding.Error, Link: userGuide + "resources-section-structure.html"}
	InvalidCondition        = &finding.Rule{ID: "E8001", Severity: finding.Error, Link: userGuide + "conditions-section-structure.html"}
	NotChecked              = &finding.Rule{ID: "P0002", Severity: finding.Info, Link: userGuide + "template-anatomy.html"}
	BudgetExceeded          = &finding.Rule{ID: "P0003", Severity: finding.Info, Link: userGuide + "cloudformation-limits.html"}
	InvalidParameterValue   = &finding.Rule{ID: "P2001", Severity: finding.Error, Link: userGuide + "parameters-section-structure.html"}
)

// The rules that only the evaluator reports.
var (
	invalidFindInMap            = &finding.Rule{ID: "E1011", Severity: finding.Error, Link: functionGuide + "-findinmap.html"}
	invalidGetAZs               = &finding.Rule{ID: "E1015", Severity: finding.Error, Link: functionGuide + "-getavailabilityzones.html"}
	invalidImportValue          = &finding.Rule{ID: "E1016", Severity: finding.Error, Link: functionGuide + "-importvalue.html"}
	invalidSelect               = &finding.Rule{ID: "E1017", Severity: finding.Error, Link: functionGuide + "-select.html"}
	invalidSplit                = &finding.Rule{ID: "E1018", Severity: finding.Error, Link: functionGuide + "-split.html"}
	invalidSub                  = &finding.Rule{ID: "E1019", Severity: finding.Error, Link: functionGuide + "-sub.html"}
	invalidRef                  = &finding.Rule{ID: "E1020", Severity: finding.Error, Link: functionGuide + "-ref.html"}
	invalidBase64               = &finding.Rule{ID: "E1021", Severity: finding.Error, Link: functionGuide + "-base64.html"}
	invalidJoin                 = &finding.Rule{ID: "E1022", Severity: finding.Error, Link: functionGuide + "-join.html"}
	invalidCidr                 = &finding.Rule{ID: "E1024", Severity: finding.Error, Link: functionGuide + "-cidr.html"}
	misplacedSecureString       = &finding.Rule{ID: "E1027", Severity: finding.Error, Link: userGuide + "dynamic-references.html"}
	invalidIf                   = &finding.Rule{ID: "E1028", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	invalidLength               = &finding.Rule{ID: "E1030", Severity: finding.Error, Link: functionGuide + "-length.html"}
	invalidToJSONString         = &finding.Rule{ID: "E1031", Severity: finding.Error, Link: functionGuide + "-ToJsonString.html"}
	invalidLoop                 = &finding.Rule{ID: "E1032", Severity: finding.Error, Link: functionGuide + "-foreach.html"}
	invalidGetStackOutput       = &finding.Rule{ID: "E1033", Severity: finding.Error, Link: functionGuide + "-getstackoutput.html"}
	unresolvedSecret            = &finding.Rule{ID: "E1051", Severity: finding.Warning, Link: userGuide + "dynamic-references.html"}
	unsupportedDynamicReference = &finding.Rule{ID: "E1052", Severity: finding.Warning, Link: userGuide + "dynamic-references.html"}
	invalidAssertion            = &finding.Rule{ID: "E1701", Severity: finding.Error, Link: userGuide + "rules-section-structure.html"}
	invalidRuleCondition        = &finding.Rule{ID: "E1702", Severity: finding.Error, Link: userGuide + "rules-section-structure.html"}
	invalidDependsOn            = &finding.Rule{ID: "E3005", Severity: finding.Error, Link: userGuide + "aws-attribute-dependson.html"}
	invalidResourceCondition    = &finding.Rule{ID: "E3015", Severity: finding.Error, Link: userGuide + "conditions-section-structure.html"}
	invalidOutputCondition      = &finding.Rule{ID: "E6005", Severity: finding.Error, Link: userGuide + "outputs-section-structure.html"}
	undefinedCondition          = &finding.Rule{ID: "E8002", Severity: finding.Error, Link: userGuide + "conditions-section-structure.html"}
	invalidEquals               = &finding.Rule{ID: "E8003", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	invalidAnd                  = &finding.Rule{ID: "E8004", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	invalidNot                  = &finding.Rule{ID: "E8005", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	invalidOr                   = &finding.Rule{ID: "E8006", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	invalidConditionCall        = &finding.Rule{ID: "E8007", Severity: finding.Error, Link: functionGuide + "-conditions.html"}
	undefinedFunction           = &finding.Rule{ID: "P1001", Severity: finding.Error, Link: functionGuide + ".html"}
	keysBesideFunction          = &finding.Rule{ID: "P1002", Severity: finding.Warning, Link: functionGuide + ".html"}
	failedAssertion             = &finding.Rule{ID: "P1701", Severity: finding.Error, Link: userGuide + "rules-section-structure.html"}
	conditionalTarget           = &finding.Rule{ID: "W1001", Severity: finding.Error, Link: userGuide + "conditions-section-structure.html"}
	unusedSubVariable           = &finding.Rule{ID: "W1019", Severity: finding.Info, Link: functionGuide + "-sub.html"}
	needlessSub                 = &finding.Rule{ID: "W1020", Severity: finding.Info, Link: functionGuide + "-sub.html"}
	unreachableBranch           = &finding.Rule{ID: "W1028", Severity: finding.Info, Link: functionGuide + "-conditions.html"}
	constantComparison          = &finding.Rule{ID: "W8003", Severity: finding.Warning, Link: functionGuide + "-conditions.html"}
)

// Rules lists every rule that this package declares, in the order of their ids.
var Rules = []*finding.Rule{
	InvalidGetAtt, invalidFindInMap, invalidGetAZs, invalidImportValue, invalidSelect, invalidSplit,
	invalidSub, invalidRef, invalidBase64, invalidJoin, invalidCidr, misplacedSecureString,
	invalidIf, invalidLength, invalidToJSONString, invalidLoop, invalidGetStackOutput, InvalidDynamicReference,
	unresolvedSecret, unsupportedDynamicReference, invalidAssertion, invalidRuleCondition, invalidDependsOn, UnknownResourceType,
	invalidResourceCondition, invalidOutputCondition, InvalidCondition, undefinedCondition, invalidEquals, invalidAnd,
	invalidNot, invalidOr, invalidConditionCall, NotChecked, BudgetExceeded, undefinedFunction,
	keysBesideFunction, failedAssertion, InvalidParameterValue, conditionalTarget, unusedSubVariable, needlessSub,
	unreachableBranch, constantComparison,
}
