export const bucket = `Resources:
  Logs:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: my-logs
Outputs:
  Where:
    Value: !GetAtt Logs.Arn`;

export const misspeltBucket = bucket.replace("Logs.Arn", "Logs.Arm");

/** It has something for every pane. */
export const shop = `Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
  Owner: {Type: String, Default: ops, MaxLength: 8}
  Password: {Type: String, NoEcho: true}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Metadata:
      aws:cdk:path: Shop/Jobs/Resource
    Properties:
      DelaySeconds: !If [IsProd, 0, 15]
  Alerts:
    Type: AWS::SNS::Topic
    Condition: IsProd
Outputs:
  Size:
    Value: !If [IsProd, large, small]
  Team:
    Value: !Sub team-\${Owner}
  Queue:
    Value: !Ref Jobs
  Network:
    Value: !Join [/, [vpc, !ImportValue shared-vpc]]
  Login:
    Value: !Sub admin:\${Password}`;

export const parent = `Resources:
  Child:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: https://example.com/child.yaml
      Parameters: {Name: world}
Outputs:
  FromChild:
    Value: !GetAtt Child.Outputs.Greeting`;

export const child = `Parameters:
  Name: {Type: String}
Resources:
  Topic: {Type: AWS::SNS::Topic}
Outputs:
  Greeting:
    Value: !Sub hello \${Name}`;

/** A template in which each queue has one problem with a fix, and a long value that wraps on a phone. */
export function queues(count: number): string {
  const queue = (i: number) => `  Queue${i}:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub \${AWS::StackName}-\${AWS::Region}-\${AWS::AccountId}-queue-${i}
      DelaySecond: ${i}
`;
  return `Resources:\n${Array.from({ length: count }, (_, i) => queue(i)).join("")}`;
}
