Resources:
  Reader:
    Type: AWS::Serverless::Function
    Properties:
      Handler: app.read
      Events:
        Get:
          Type: Api
          Properties: {Path: /items, Method: get}
        Hourly:
          Type: Schedule
          Properties:
            Input: |
              {}
            Enabled:
      Timeout: 3
  Writer:
    Type: AWS::Serverless::Function
    Properties:
      Events: {Put: {Type: Api, Properties: {Path: /items, Method: put, RestApiId: !Ref Api}}}
      Handler: app.write
