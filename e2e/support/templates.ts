import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Public templates, which are kept beside the repository and may be absent. */
export const sharedCorpus = "../shared/corpus/aws";

/** Lists the templates under a folder, in a stable order. */
export function templatesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ya?ml|json|template)$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

const worker = (n: number) => `  Queue${n}:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub \${AWS::StackName}-\${Env}-${n}
      MessageRetentionPeriod: !If [IsProd, 1209600, 3600]
  Role${n}:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal:
              Service: lambda.amazonaws.com
      Policies:
        - PolicyName: send
          PolicyDocument:
            Statement:
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt Queue${n}.Arn
  Function${n}:
    Type: AWS::Lambda::Function
    Properties:
      Description: Worker ${n}
      Role: !GetAtt Role${n}.Arn
      Runtime: python3.13
      Handler: index.handler
      Code: {S3Bucket: !Sub "code-\${AWS::Region}", S3Key: worker.zip}
      Environment:
        Variables:
          QUEUE_URL: !Ref Queue${n}
  Logs${n}:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/\${Function${n}}
`;

/** A working template with a number of resources, which must be a multiple of four. */
export function generatedTemplate(resources: number): string {
  return `Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
${Array.from({ length: resources / 4 }, (_, n) => worker(n)).join("")}Outputs:
  FirstQueue:
    Value: !Ref Queue0
`;
}
