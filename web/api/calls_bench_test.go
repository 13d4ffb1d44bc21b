package api

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnplay/cfnplay/core/share"
	"github.com/cfnplay/cfnplay/schemas/embedded"
)

const (
	plainPair = `  Queue%[1]d:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-%[1]d
  Feed%[1]d:
    Type: AWS::SNS::Subscription
    Properties:
      Protocol: sqs
      TopicArn: !Sub arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:news
      Endpoint: !GetAtt Queue%[1]d.Arn
`
	// SAM makes a role and an event source mapping too.
	serverlessPair = `  Queue%[1]d:
    Type: AWS::SQS::Queue
  Worker%[1]d:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: app.main
      CodeUri: s3://code/app.zip
      Events: {Job: {Type: SQS, Properties: {Queue: !GetAtt Queue%[1]d.Arn}}}
`
)

func ofPairs(heading, pair string, count int) string {
	text := heading + "Resources:\n"
	for i := range count {
		text += fmt.Sprintf(pair, i)
	}
	return text
}

// BenchmarkCalls times each of the page's calls after a keystroke, from the request's JSON to the reply's.
func BenchmarkCalls(b *testing.B) {
	for _, size := range [][2]string{
		{"20", ofPairs("", plainPair, 10)},
		{"500", ofPairs("", plainPair, 250)},
		{"SAM500", ofPairs("Transform: AWS::Serverless-2016-10-31\n", serverlessPair, 125)},
	} {
		texts := []string{size[1] + "Description: a\n", size[1] + "Description: b\n"}
		at := strings.LastIndex(size[1], "Queue") + len("Queue")
		request := fmt.Sprintf(`{"format": "yaml", "question": {"at": %[1]d, "explicit": true, "name": "Fresh"},
			"target": {"range": {"from": %[1]d, "to": %[1]d}}, "inspect": {"maxResources": 30, "viewport": {"to": 2000}}}`, at)
		for method := range strings.FieldsSeq("inspect evaluate complete hover rename explain graph resolve expand secrets") {
			b.Run(method+"/"+size[0], func(b *testing.B) {
				server := NewServer(embedded.Source())
				answer := func(i int) {
					if _, err := server.Answer(Call{Method: method, Template: texts[i%2], Request: request}); err != nil {
						b.Fatal(err)
					}
				}
				answer(1)
				for i := 0; b.Loop(); i++ {
					answer(i)
				}
			})
		}
		b.Run("link/"+size[0], func(b *testing.B) {
			for b.Loop() {
				if _, err := share.Encode(share.Content{Template: size[1]}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
