package check

import (
	"sync"

	"github.com/cfnplay/cfnplay/internal/finding"
	"github.com/cfnplay/cfnplay/internal/template"
	"github.com/cfnplay/cfnplay/internal/walk"
	"github.com/cfnplay/cfnplay/schemas"
)

// https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-init.html

// bootstrapLayout checks AWS::CloudFormation::Init. Only cfn-init on the instance reads it, so it finds warnings alone.
func bootstrapLayout(p *entryPass) {
	const key, setsKey = "AWS::CloudFormation::Init", "configSets"
	field, present := p.Value.Get("Metadata").Field(key)
	if !present || p.Dropped() {
		return
	}
	at, config := walk.Start(p.Result, field).Enter(field.Value), configShape()
	var names []string
	for _, member := range field.Value.Members() {
		if member.Key != setsKey {
			names = append(names, member.Key)
			p.walker(invalidInit).Fit(member.Value, config, at.Field(member))
		}
	}
	written := p.Entry.Body.Get("Metadata", key)
	for _, set := range written.Get(setsKey).Members() {
		for _, name := range template.OneOrMany(set.Value) {
			if name.IsScalar() && field.Value.Get(name.Text) == nil && written.Get(template.TransformKey) == nil {
				p.Report(invalidInit.At(name.Span, "No config is named "+finding.Quote(name.Text)+".").Suggest(name.Text, names, ""))
			}
		}
	}
}

var configShape = sync.OnceValue(func() *schemas.Shape {
	command := object(fields{"command": anyShape, "cwd": textShape, "env": anyShape, "ignoreErrors": booleanShape, "test": anyShape, "waitAfterCompletion": anyShape})
	command.Field("command").Required = true
	file := object(fields{
		"authentication": textShape, "content": anyShape, "context": anyShape, "encoding": textShape,
		"group": anyShape, "mode": anyShape, "owner": anyShape, "source": textShape,
	})
	service := object(fields{"commands": anyShape, "enabled": booleanShape, "ensureRunning": booleanShape, "files": anyShape, "packages": anyShape, "sources": anyShape})
	return object(fields{
		"commands": schemas.MapOf(command), "files": schemas.MapOf(file), "services": schemas.MapOf(schemas.MapOf(service)),
		"groups": anyShape, "packages": anyShape, "sources": anyShape, "users": anyShape,
	})
})
