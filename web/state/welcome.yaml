# Edit anything. Try misspelling Arn, or set Env to prod.
Parameters:
  Env:
    Type: String
    Default: dev
    AllowedValues: [dev, prod]

Conditions:
  IsProd: !Equals [!Ref Env, prod]

Resources:
  Uploads:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: !Sub uploads-${Env}
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: !If [IsProd, 1209600, 3600]

Outputs:
  BucketArn:
    Value: !GetAtt Uploads.Arn
  QueueUrl:
    Value: !Ref Jobs
