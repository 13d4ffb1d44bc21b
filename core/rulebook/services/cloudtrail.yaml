- id: P4707
  title: A trail's data resource is a bucket, and not its objects
  about: A data resource of the type `AWS::S3::Object` is a bucket's ARN, a slash, and perhaps a prefix.
  errors:
    - "for DataResources.Values is invalid."
  example: |
    Resources:
      Photos:
        Type: AWS::S3::Bucket
      Trail:
        Type: AWS::CloudTrail::Trail
        Properties:
          IsLogging: true
          S3BucketName: audit
          EventSelectors:
            - DataResources:
                - Type: AWS::S3::Object
                  Values:
                    - !GetAtt Photos.Arn # want P4707
  cases:
    - name: with the slash
      template: |
        Resources:
          Photos: {Type: AWS::S3::Bucket}
          Trail:
            Type: AWS::CloudTrail::Trail
            Properties:
              IsLogging: true
              S3BucketName: audit
              EventSelectors: [{DataResources: [{Type: AWS::S3::Object, Values: [!Sub "${Photos.Arn}/"]}]}]
