# Serverless API
Description: An HTTP API, a function and a table, in the short form that the SAM transform expands.
Transform: AWS::Serverless-2016-10-31

Resources:
  Notes:
    Type: AWS::Serverless::SimpleTable

  ReadNote:
    Type: AWS::Serverless::Function
    Properties:
      Runtime: python3.13
      Handler: index.handle
      InlineCode: |
        import os, boto3
        table = boto3.resource("dynamodb").Table(os.environ["TABLE"])

        def handle(event, context):
            found = table.get_item(Key={"id": event["pathParameters"]["id"]})
            return found.get("Item", {"statusCode": 404})
      Environment:
        Variables:
          TABLE: !Ref Notes
      Policies:
        - DynamoDBReadPolicy:
            TableName: !Ref Notes
      Events:
        Get:
          Type: HttpApi
          Properties:
            Method: GET
            Path: /notes/{id}

# SAM generates ServerlessHttpApi and ReadNoteRole.
Outputs:
  Address:
    Value: !Sub https://${ServerlessHttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/notes/
  Role:
    Value: !GetAtt ReadNoteRole.Arn
