package conform

import (
	"net/netip"
	"strings"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
)

// FormatViolation gives the rule that a text of some format breaks, and what the rule needs.
// It judges only what is sure: the prefix of an id, and the length of an image's.
func FormatViolation(text, format string) (rule *finding.Rule, need string) {
	var prefix string
	switch format {
	case "AWS::EC2::SecurityGroup.Id":
		rule, prefix, need = notSecurityGroupID, "sg-", "must be a security group's id, which starts with sg-"
	case "AWS::EC2::VPC.Id":
		rule, prefix, need = notVPCID, "vpc-", "must be a VPC's id, which starts with vpc-"
	case "AWS::EC2::Image.Id":
		if digits, isID := strings.CutPrefix(text, "ami-"); isID && len(digits) != 8 && len(digits) != 17 {
			return notImageID, "must be an image's id, which has 8 or 17 characters after ami-"
		}
		rule, prefix, need = notImageID, "ami-", "must be an image's id, which starts with ami-"
	case "AWS::EC2::Subnet.Id":
		rule, prefix, need = notSubnetID, "subnet-", "must be a subnet's id, which starts with subnet-"
	case "AWS::IAM::Role.Arn":
		rule, prefix, need = notRoleARN, "arn:", "must be a role's ARN, which starts with arn:"
	case "AWS::Logs::LogGroup.Name":
		if !template.IsAlphanumeric(text, "._-/#") {
			return notLogGroupName, "must be a log group's name, of letters, digits and . _ - / #"
		}
	case "AWS::EC2::SecurityGroup.Name":
		if !template.IsAlphanumeric(text, " ._-:/()#,@[]+=&;{}!$*") && text != "" {
			return notSecurityGroupName, "must be a security group's name, of letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*"
		}
	case "duration":
		if !strings.HasPrefix(strings.ToUpper(text), "P") {
			return patternMismatch, "must be a duration such as PT15M"
		}
	case "base64":
		if strings.ContainsAny(text, "#<:$") {
			return patternMismatch, "must be encoded with Fn::Base64"
		}
	case "ipv4-network", "ipv6-network":
		if block, err := netip.ParsePrefix(text); err != nil || block.Addr().Is4() != (format == "ipv4-network") {
			return notCIDR, "must be an IPv" + format[3:4] + " block in CIDR notation"
		}
	}
	if strings.HasPrefix(text, prefix) || strings.HasPrefix(text, "resolve:ssm:") || text == "" {
		return nil, ""
	}
	return rule, need
}
