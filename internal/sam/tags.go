package sam

import (
	"slices"

	"github.com/cfnplay/cfnplay/internal/syntax"
)

// createdBy is the value of the tags with which SAM marks what it makes.
const createdBy = "SAM"

const (
	lambdaTag      = "lambda:createdBy"
	applicationTag = "serverlessrepo:applicationId"
	versionTag     = "serverlessrepo:semanticVersion"
)

// tagList turns maps of tags, which may be nil, into the one list that most types take.
func (b *builder) tagList(maps ...*syntax.Node) *syntax.Node {
	var tags []*syntax.Node
	for _, written := range maps {
		if isOpaque(written) {
			return b.unknown()
		}
		for _, tag := range written.Members() {
			at := b.near(tag.Key)
			tags = append(tags, at.node(object{{"Key", withText(tag.Key, tag.Key.Text)}, {"Value", or(present(tag.Value), "")}}))
		}
	}
	return b.near(b.key("Tags")).node(tags)
}

// lambdaTags gives SAM's own tags and then the written ones, which must not use SAM's keys.
func (b *builder) lambdaTags(more ...field) *syntax.Node {
	for _, reserved := range []string{lambdaTag, applicationTag, versionTag} {
		if key := keyNode(b.get("Tags"), reserved); key != nil {
			b.refuse(key, "SAM keeps the tag "+reserved+" for itself. Choose another key.")
		}
	}
	return b.tagList(b.node(append(object{{lambdaTag, createdBy}}, more...)), b.get("Tags"))
}

// propagatedTags gives the tags that everything generated from the resource gets in place of its own, or nil.
func (b *builder) propagatedTags() *syntax.Node {
	if !b.has("PropagateTags") {
		return nil
	}
	return b.filled("Tags")
}

// propagateTags sets the tags of what has been generated so far, unless they are nil.
func (b *builder) propagateTags(tags *syntax.Node) {
	for _, d := range b.drafts {
		if tags != nil && slices.Contains(taggedTypes, d.typeName) {
			d.properties.set("Tags", b.tagList(tags))
		}
	}
}

// taggedTypes are those that PropagateTags reaches.
var taggedTypes = []string{
	"AWS::ApiGateway::ApiKey", "AWS::ApiGateway::DomainName", "AWS::ApiGateway::DomainNameAccessAssociation", "AWS::ApiGateway::DomainNameV2",
	"AWS::ApiGateway::RestApi", "AWS::ApiGateway::Stage", "AWS::ApiGateway::UsagePlan", "AWS::IAM::Role", "AWS::IoT::TopicRule",
	"AWS::Lambda::Function", "AWS::SNS::Topic", "AWS::SQS::Queue", "AWS::StepFunctions::StateMachine",
}
