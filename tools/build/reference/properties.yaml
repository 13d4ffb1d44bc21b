# The properties of the reference's samples, for types whose required properties alone would make a poor one.

AWS::DynamoDB::Table: |
  BillingMode: PAY_PER_REQUEST
  AttributeDefinitions:
    - {AttributeName: id, AttributeType: S}
  KeySchema:
    - {AttributeName: id, KeyType: HASH}
  StreamSpecification:
    StreamViewType: NEW_IMAGE

AWS::EC2::Instance: |
  ImageId: ami-0a1b2c3d4e5f60718
  InstanceType: t3.micro

AWS::EC2::SecurityGroup: |
  GroupDescription: Web servers
  VpcId: vpc-0a1b2c3d4e5f60718

AWS::IAM::Role: |
  AssumeRolePolicyDocument:
    Version: "2012-10-17"
    Statement:
      - Effect: Allow
        Principal: {Service: lambda.amazonaws.com}
        Action: sts:AssumeRole

AWS::Lambda::Function: |
  Runtime: python3.13
  Handler: index.handle
  Role: arn:aws:iam::123456789012:role/example
  Code:
    ZipFile: |
      def handle(event, context):
          return "hello"

AWS::RDS::DBInstance: |
  Engine: postgres
  DBInstanceClass: db.t4g.micro
  AllocatedStorage: "20"
  MasterUsername: app
  ManageMasterUserPassword: true

AWS::Serverless::Function: |
  Runtime: python3.13
  Handler: index.handle
  CodeUri: s3://example/code.zip

AWS::CloudFormation::Stack: |
  TemplateURL: https://example.s3.amazonaws.com/child.yaml

AWS::Serverless::Connector: |
  Source: {Type: AWS::Lambda::Function, RoleName: example}
  Destination: {Type: AWS::SQS::Queue, Arn: "arn:aws:sqs:us-east-1:123456789012:jobs"}
  Permissions: [Write]
