Transform: AWS::Serverless-2016-10-31
Parameters:
  Stage:
    Type: String
    Default: live
  SigningKey:
    Type: String
    NoEcho: true
Globals:
  Function:
    Runtime: python3.13
    Timeout: 10
Resources:
  Notes:
    Type: AWS::Serverless::SimpleTable
  Uploads:
    Type: AWS::SQS::Queue
  Api:
    Type: AWS::Serverless::Api
    Properties:
      StageName: !Ref Stage
  Handler:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: s3://artifacts/notes.zip
      Handler: app.main
      MemorySize: 512
      AutoPublishAlias: current
      Policies:
        - DynamoDBCrudPolicy:
            TableName: !Ref Notes
      Environment:
        Variables:
          KEY: !Ref SigningKey
      Events:
        List:
          Type: Api
          Properties:
            RestApiId: !Ref Api
            Path: /notes
            Method: get
        Upload:
          Type: SQS
          Properties:
            Queue: !GetAtt Uploads.Arn
Outputs:
  Url:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${Api.Stage}
  Current:
    Value: !Ref Handler.Alias
  Role:
    Value: !GetAtt HandlerRole.Arn
