- id: P4417
  title: A lifecycle rule moves objects too soon, or to a warmer class
  about: >-
    Objects move only in the order `STANDARD_IA`, `INTELLIGENT_TIERING`, `ONEZONE_IA`, `GLACIER_IR`, `GLACIER` and
    `DEEP_ARCHIVE`. Within one rule they stay at least 30 days in either `IA` class, and 90 in either `GLACIER` class.
  errors:
    - >-
      'Days' in the 'Transition' action for StorageClass 'DEEP_ARCHIVE' for filter '(prefix=)' must be 90 days more than
      'filter '(prefix=)'' in the 'Transition' action for StorageClass 'GLACIER_IR'
    - >-
      'Days' in the 'Transition' action for StorageClass 'GLACIER' for filter '(prefix=)' must be greater than 'Days' in
      the 'Transition' action for StorageClass 'ONEZONE_IA' for filter '(prefix=)'
  example: |
    Resources:
      Logs:
        Type: AWS::S3::Bucket
        Properties:
          LifecycleConfiguration:
            Rules:
              - Status: Enabled
                Transitions:
                  - {StorageClass: STANDARD_IA, TransitionInDays: 30}
                  - {StorageClass: GLACIER, TransitionInDays: 45} # want P4417 "after 60 at the earliest"
  cases:
    - name: the least stays pass, in any order of writing
      template: |
        Resources:
          Logs:
            Type: AWS::S3::Bucket
            Properties:
              LifecycleConfiguration:
                Rules:
                  - Status: Enabled
                    Transitions:
                      - {StorageClass: DEEP_ARCHIVE, TransitionInDays: 150}
                      - {StorageClass: STANDARD_IA, TransitionInDays: 30}
                      - {StorageClass: GLACIER, TransitionInDays: 60}

- id: P4422
  title: Two of a bucket's notifications overlap
  about: >-
    One event on one object goes to one destination. Two notifications for the same event need prefixes of which neither
    starts the other, or suffixes of which neither ends the other. One with no filter matches every object.
  errors:
    - Configuration is ambiguously defined. Cannot have overlapping suffixes in two rules if the prefixes are overlapping for the same event type.
  example: |
    Resources:
      Photos:
        Type: AWS::S3::Bucket
        Properties:
          NotificationConfiguration:
            LambdaConfigurations:
              - Event: s3:ObjectCreated:*
                Function: !ImportValue resize
            QueueConfigurations:
              - Event: s3:ObjectCreated:Put # want P4422
                Queue: !ImportValue audit
                Filter: {S3Key: {Rules: [{Name: suffix, Value: .jpg}]}}
  cases:
    - name: another event, another suffix, and an unknown prefix
      template: |
        Parameters:
          Folder: {Type: String}
        Resources:
          Photos:
            Type: AWS::S3::Bucket
            Properties:
              NotificationConfiguration:
                LambdaConfigurations:
                  - {Event: "s3:ObjectRemoved:*", Function: !ImportValue forget}
                  - {Event: "s3:ObjectCreated:*", Function: !ImportValue resize, Filter: {S3Key: {Rules: [{Name: suffix, Value: .jpg}]}}}
                  - {Event: "s3:ObjectCreated:*", Function: !ImportValue resize, Filter: {S3Key: {Rules: [{Name: suffix, Value: .png}]}}}
                  - {Event: "s3:ObjectCreated:*", Function: !ImportValue index, Filter: {S3Key: {Rules: [{Name: prefix, Value: !Ref Folder}]}}}
    - name: SAM adds the notifications
      template: |
        Transform: AWS::Serverless-2016-10-31
        Globals:
          Function: {Runtime: python3.13, Handler: app.main, CodeUri: s3://artifacts/app.zip}
        Resources:
          Photos: {Type: AWS::S3::Bucket}
          Resize:
            Type: AWS::Serverless::Function
            Properties:
              Events:
                Upload: {Type: S3, Properties: {Bucket: !Ref Photos, Events: "s3:ObjectCreated:*"}}
          Tag:
            Type: AWS::Serverless::Function
            Properties:
              Events:
                Upload:
                  Type: S3
                  Properties:
                    Bucket: !Ref Photos
                    Events: s3:ObjectCreated:* # want P4422

- id: P4490
  title: A public policy is for a bucket that blocks those
  about: >-
    Since April 2023 a new bucket blocks public access, so S3 denies a policy that allows `*` without a condition that
    narrows who calls. To serve a website, keep the bucket private behind CloudFront, or turn the block off.
  example: |
    Resources:
      Site:
        Type: AWS::S3::Bucket
      Readers:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Site
          PolicyDocument:
            Statement:
              - Effect: Allow
                Principal: "*" # want P4490
                Action: s3:GetObject
                Resource: !Sub ${Site.Arn}/*
  cases:
    - name: the block is off, or the statement denies or narrows
      template: |
        Resources:
          Site: {Type: AWS::S3::Bucket, Properties: {PublicAccessBlockConfiguration: {BlockPublicPolicy: false}}}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Site
              PolicyDocument:
                Statement: {Effect: Allow, Principal: "*", Action: s3:GetObject, Resource: !Sub "${Site.Arn}/*"}
          Reports: {Type: AWS::S3::Bucket}
          Staff:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Reports
              PolicyDocument:
                Statement:
                  - {Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: !Sub "${Reports.Arn}/*"}
                  - Effect: Allow
                    Principal: {AWS: "*"}
                    Action: s3:GetObject
                    Resource: !Sub ${Reports.Arn}/*
                    Condition: {StringEquals: {aws:PrincipalOrgID: o-a1b2c3d4e5}}
    - name: anyone can send a referer
      template: |
        Resources:
          Site: {Type: AWS::S3::Bucket, Properties: {PublicAccessBlockConfiguration: {BlockPublicPolicy: true}}}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Site
              PolicyDocument:
                Statement:
                  - Effect: Allow
                    Principal: {AWS: ["*"]} # want P4490
                    Action: s3:GetObject
                    Resource: !Sub ${Site.Arn}/*
                    Condition: {StringLike: {aws:Referer: "https://example.com/*"}}
    - name: a custom resource may lift the block
      template: |
        Resources:
          Site: {Type: AWS::S3::Bucket}
          Unblock: {Type: Custom::PublicAccess, Properties: {ServiceToken: !ImportValue provider, Bucket: !Ref Site}}
          Open:
            Type: AWS::S3::BucketPolicy
            DependsOn: Unblock
            Properties:
              Bucket: !Ref Site
              PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: !Sub "${Site.Arn}/*"}]}

- id: P4491
  title: A bucket has two policies
  about: A bucket has one policy. Put all the statements in one `AWS::S3::BucketPolicy`.
  errors: [The bucket policy already exists on bucket]
  example: |
    Resources:
      Reports:
        Type: AWS::S3::Bucket
      KeepObjects:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports
          PolicyDocument:
            Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: !Sub "${Reports.Arn}/*"}]
      KeepVersions:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Reports # want P4491
          PolicyDocument:
            Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObjectVersion, Resource: !Sub "${Reports.Arn}/*"}]
  cases:
    - name: one for each bucket
      template: |
        Resources:
          First:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: reports
              PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: "arn:aws:s3:::reports/*"}]}
          Second:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: photos
              PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: "arn:aws:s3:::photos/*"}]}
