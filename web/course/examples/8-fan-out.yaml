# Fan-out with a loop
Description: One topic that feeds a queue for each reader in a list.
Transform: AWS::LanguageExtensions

Parameters:
  Readers:
    Type: CommaDelimitedList
    Default: Billing,Shipping,Audit

Resources:
  Orders:
    Type: AWS::SNS::Topic

  Fn::ForEach::Readers:
    - Reader
    - !Ref Readers
    - ${Reader}Queue:
        Type: AWS::SQS::Queue

      ${Reader}Policy:
        Type: AWS::SQS::QueuePolicy
        Properties:
          Queues:
            - Ref: !Sub ${Reader}Queue
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Principal: {Service: sns.amazonaws.com}
                Action: sqs:SendMessage
                Resource: !GetAtt [!Sub "${Reader}Queue", Arn]
                Condition:
                  ArnEquals:
                    aws:SourceArn: !Ref Orders

      ${Reader}Feed:
        Type: AWS::SNS::Subscription
        Properties:
          TopicArn: !Ref Orders
          Protocol: sqs
          Endpoint: !GetAtt [!Sub "${Reader}Queue", Arn]
          RawMessageDelivery: true

Outputs:
  PublishTo:
    Value: !Ref Orders
  Fn::ForEach::Queues:
    - Reader
    - !Ref Readers
    - ${Reader}Url:
        Value:
          Ref: !Sub ${Reader}Queue
