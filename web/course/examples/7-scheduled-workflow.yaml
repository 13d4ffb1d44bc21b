# Scheduled workflow
Description: A state machine that runs every night, with an alarm that sends mail only if you give an address.

Parameters:
  Email:
    Type: String
    Default: ""
    Description: Where to report failures. Leave it empty for no mail.

Conditions:
  SendsMail: !Not [!Equals [!Ref Email, ""]]

Resources:
  Runs:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: started, AttributeType: S}
      KeySchema:
        - {AttributeName: started, KeyType: HASH}

  WorkflowRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: states.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: record
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: dynamodb:PutItem, Resource: !GetAtt Runs.Arn}

  Workflow:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: !GetAtt WorkflowRole.Arn
      Definition:
        StartAt: Record
        States:
          Record:
            Type: Task
            Resource: !Sub arn:${AWS::Partition}:states:::dynamodb:putItem
            Parameters:
              TableName: !Ref Runs
              Item:
                started: {S.$: $$.Execution.StartTime}
            End: true

  ScheduleRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: scheduler.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: start
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: states:StartExecution, Resource: !Ref Workflow}

  Nightly:
    Type: AWS::Scheduler::Schedule
    Properties:
      ScheduleExpression: cron(0 3 * * ? *)
      FlexibleTimeWindow: {Mode: "OFF"}
      Target:
        Arn: !Ref Workflow
        RoleArn: !GetAtt ScheduleRole.Arn

  Mail:
    Type: AWS::SNS::Topic
    Condition: SendsMail
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref Email}

  Failures:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions:
        - {Name: StateMachineArn, Value: !Ref Workflow}
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [SendsMail, [!Ref Mail], !Ref AWS::NoValue]

Outputs:
  WorkflowName:
    Value: !GetAtt Workflow.Name
