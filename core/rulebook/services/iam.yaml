- id: E3050
  title: A role that has a path is given by its name
  about: CodeBuild makes an ARN of a role's name, and leaves out its `Path`. Give the role's `Arn` instead.
  errors: ["CodeBuild is not authorized to perform: sts:AssumeRole on"]
  example: |
    Resources:
      Builder:
        Type: AWS::IAM::Role
        Properties:
          Path: /ci/
          AssumeRolePolicyDocument:
            Statement: {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: codebuild.amazonaws.com}}
      Build:
        Type: AWS::CodeBuild::Project
        Properties:
          ServiceRole: !Ref Builder # want E3050
          Source: {Type: CODEPIPELINE}
          Artifacts: {Type: CODEPIPELINE}
          Environment: {Type: LINUX_CONTAINER, ComputeType: BUILD_GENERAL1_SMALL, Image: aws/codebuild/standard:7.0}
  cases:
    - name: by its ARN
      template: |
        Resources:
          Builder:
            Type: AWS::IAM::Role
            Properties:
              Path: /ci/
              AssumeRolePolicyDocument:
                Statement: {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: codebuild.amazonaws.com}}
          Build:
            Type: AWS::CodeBuild::Project
            Properties:
              ServiceRole: !GetAtt Builder.Arn
              Source: {Type: CODEPIPELINE}
              Artifacts: {Type: CODEPIPELINE}
              Environment: {Type: LINUX_CONTAINER, ComputeType: BUILD_GENERAL1_SMALL, Image: aws/codebuild/standard:7.0}

- id: E3510
  title: IAM refuses the policy of a role, a user or a group
  about: |-
    A policy may be a map or JSON text, and both are checked alike.

    - The document has only `Version`, `Id` and `Statement`, at least one statement, and only Latin-1 characters. A managed policy has [at most 6,144](https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html) of them.
    - A statement has an `Effect`, an `Action` and a `Resource` (or their `Not` forms), and no `Principal`. A list must keep an item in every deployment.
    - A `Sid` is letters and digits, and differs from the others.
    - An action is a service without wildcards, a colon and a name. A resource is `*` or a well-formed ARN.
    - A condition has a real operator, and dates where that compares them. Any other value of the wrong kind, and a key with no prefix, is a warning.
  errors:
    - Syntax errors in policy.
    - The policy failed legacy parsing
    - Policy statement must contain resources.
    - Actions/Conditions must be prefaced by a vendor, e.g., iam, sdb, ec2, etc.
    - Actions/Condition can contain only one colon.
    - Resource vendor must be fully qualified and cannot contain regexes.
    - can not contain region information
    - IAM resource path must either be "*", root, or start with user/, federated-user/, role/
    - "Cannot exceed quota for PolicySize: 6144"
  example: |
    Resources:
      Readers:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: Read files # want E3510
                Effect: Allow
                Action: s3:GetObject
                Resource: files/* # want E3510
  cases:
    - name: a kind of thing that IAM lacks
      template: |
        Resources:
          Passing:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  Effect: Allow
                  Action: iam:*
                  Resource:
                    - arn:aws:iam::111122223333:role/shop
                    - arn:aws:iam::111122223333:roles/shop # want E3510 warning
    - name: statements
      template: |
        Resources:
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Version: "2024-01-01" # want E3510 "policy language"
                Statement:
                  - {Effect: Allow, action: "s3:*", Resource: "*"} # want E3510 "Did you mean Action?"
                  - {Action: "s3:*", Resource: "*"} # want E3510 "no Effect"
                  - {Effect: Permit, Action: "s3:*", Resource: "*"} # want E3510 "Allow or Deny"
                  - {Effect: Allow, Action: "s3:*", NotAction: "s3:Get*", Resource: "*"} # want E3510 "both"
                  - {Effect: Allow, Action: "s3:*", Resource: "*", Principal: "*"} # want E3510 "Remove it"
                  - {Effect: Allow, Action: [], Resource: "*"} # want E3510 "empty list"
                  - {Sid: One, Effect: Allow, Action: GetObject, Resource: "*"} # want E3510 "one colon"
                  - {Sid: One, Effect: Allow, Action: "s3:*", Resource: "*"} # want E3510 "earlier statement"
                  - {Effect: Allow, Action: "*:Describe*", Resource: "*"} # want E3510 "wildcard"
                  - {Effect: Allow, Action: [s3: GetObject], Resource: "*"} # want E3510 "this is a map"
                  - AmazonS3FullAccess # want E3510 "not a map"
    - name: resources
      template: |
        Resources:
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  Effect: Allow
                  Action: "*"
                  Resource:
                    - arn:aws:s3:files # want E3510 "five colons"
                    - arn:aws:sqs:us-east-1:jobs # want E3510 "five colons"
                    - arn:aws:sqs
                    - arn:aws:sqs:us-east-1:111122223333
                    - arn:aws:s*:::files # want E3510 "wildcard"
                    - !Sub arn:aws:s3:${AWS::Region}:${AWS::AccountId}:files # want E3510 "no region"
                    - arn:aws:iam:eu-west-1:111122223333:role/admin # want E3510 "no region"
                    - arn:aws:iam::111122223333:admin # want E3510 "role/name"
    - name: conditions
      template: |
        Resources:
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  Effect: Allow
                  Action: "*"
                  Resource: "*"
                  Condition:
                    StringEqual: {aws:username: a} # want E3510 "Did you mean StringEquals?"
                    NullIfExists: {aws:username: true} # want E3510
                    StringLike: [a] # want E3510 "takes a map"
                    StringNotEquals: {username: a} # want E3510 warning "starts with aws:"
                    IpAddress: {aws:SourceIp: office} # want E3510 warning "IP addresses"
                    NumericLessThan: {s3:max-keys: few} # want E3510 warning "numbers"
                    DateLessThan: {aws:CurrentTime: 31/01/2030} # want E3510 "dates"
                    ArnLike: {aws:SourceArn: files} # want E3510 warning "ARNs"
    - name: a statement loses every resource
      template: |
        Parameters:
          Secret: {Type: String, Default: ""}
        Conditions:
          HasSecret: !Not [!Equals [!Ref Secret, ""]]
        Resources:
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  - Effect: Allow
                    Action: secretsmanager:GetSecretValue
                    Resource: [!If [HasSecret, !Ref Secret, !Ref AWS::NoValue]] # want E3510 warning "empty list"
    - name: inside JSON in a Sub
      template: |
        Resources:
          Jobs: {Type: AWS::SQS::Queue}
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument: !Sub |
                {"Statement": [{
                  "Resource": "${Jobs.Arn}",
                  "Action": "SendMessage", # want E3510
                  "Effect": "Allow"
                }]}
          Broken:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument: !Sub |
                {"Statement": [{
                  "Resource": "${Jobs.Arn}"
                  "Action": "sqs:SendMessage" # want E3510
                }]}
    - name: too long, and a foreign character
      template: |
        Resources:
          Wide:
            Type: AWS::IAM::UserPolicy
            Properties:
              UserName: clerk
              PolicyName: wide
              PolicyDocument: # want E3510 "at most 2048"
                Statement:
                  Effect: Allow
                  Action: s3:GetObject
                  Resource: !Sub
                    - arn:aws:s3:::files/${A}${A}${A}${A}${A}${A}${A}
                    - A: !Sub ["${B}${B}${B}${B}${B}${B}", {B: reports/finance/quarterly/consolidated/audited/final/}]
          Odd:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument: # want E3510 "Latin-1"
                Statement: {Effect: Allow, Action: s3:GetObject, Resource: "arn:aws:s3:::files/a–b"}
    - name: near misses and unknowns
      template: |
        Parameters:
          Extra: {Type: String}
          Many: {Type: CommaDelimitedList}
        Conditions:
          HasExtra: !Not [!Equals [!Ref Extra, ""]]
        Resources:
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Version: 2012-10-17
                Statement:
                  - Sid: !Sub Read${Extra}
                    Effect: Allow
                    Action: ["s3:*", !Ref Extra, !Sub "${Extra}:Get*"]
                    Resource:
                      - arn:aws:s3:::files/${aws:username}/*
                      - arn:aws:s3:eu-west-1:111122223333:accesspoint/files
                      - arn:aws:logs:*:*
                      - !Sub ${Extra}/*
                    Condition:
                      ForAnyValue:StringLikeIfExists: {aws:TagKeys: !Ref Many}
                      IpAddress: {aws:SourceIp: [203.0.113.0/24, "2001:db8::/32", !Ref Extra]}
                      DateLessThan: {aws:CurrentTime: "2030-01-31T00:00:00Z"}
                  - !If [HasExtra, {Sid: Same, Effect: Allow, Action: "*", Resource: !Ref Many}, {Sid: Same, Effect: Deny, Action: "*", Resource: "*"}]

- id: E3512
  title: A service refuses the policy of one of its resources
  about: |-
    The grammar of E3510 holds for the policy of a bucket, a queue, a topic, a key, an endpoint and the like. Besides:

    - A statement names a `Principal`: `*`, or accounts, roles, users and services under their kind. Groups and partial wildcards are refused.
    - A bucket, a topic or a stream takes only its own service's actions, and a topic not `sns:*`.
    - In a topic's policy of several statements, each needs a `Sid` of its own.
    - A policy has at most 32 KB for [a key](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html),
      30 KB for [a topic](https://docs.aws.amazon.com/sns/latest/dg/sns-access-policy-language-api-permissions-reference.html), and 20 KB for a bucket,
      an access point, an endpoint, [a table](https://docs.aws.amazon.com/amazondynamodb/latest/APIReference/API_PutResourcePolicy.html)
      or [a secret](https://docs.aws.amazon.com/secretsmanager/latest/apireference/API_PutResourcePolicy.html).

    What only IAM is known to refuse is a warning here.
  errors:
    - Invalid principal in policy
    - Policy has invalid action
    - "Invalid parameter: Policy statement action out of service scope!"
    - "Invalid parameter: Every policy statement must have a unique ID"
    - Invalid value for the parameter Policy
    - Policy contains a statement with one or more invalid principals
  example: |
    Resources:
      Alerts: {Type: AWS::SNS::Topic}
      Publishers:
        Type: AWS::SNS::TopicPolicy
        Properties:
          Topics: [!Ref Alerts]
          PolicyDocument:
            Statement:
              - Effect: Allow
                Principal: {Service: events.amazonaws.com}
                Action: sns:* # want E3512
                Resource: !Ref Alerts
  cases:
    - name: principals and actions of a bucket
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement:
                  - {Effect: Deny, Action: "s3:*", Resource: !GetAtt Files.Arn} # want E3512 "no Principal"
                  - {Effect: Deny, Action: "s3:*", Resource: !GetAtt Files.Arn, Principal: "111122223333"} # want E3512 "under its kind"
                  - {Effect: Deny, Action: "kms:Decrypt", Resource: !GetAtt Files.Arn, Principal: "*"} # want E3512 "only s3:"
                  - Effect: Deny
                    Action: s3:*
                    Resource: !GetAtt Files.Arn
                    Principal:
                      Service: cloudtrail # want E3512 "not a service's principal"
                      AWS:
                        - arn:aws:iam::111122223333:role/* # want E3512 "wildcard"
                        - arn:aws:iam::111122223333:group/staff # want E3512 "group"
                        - logs.amazonaws.com # want E3512 "under Service"
                        - "11112222333" # want E3512 "12 digits"
                        - arn:aws:iam::111122223333 # want E3512 "12 digits"
    - name: a topic's statements have no ids
      template: |
        Resources:
          Alerts: {Type: AWS::SNS::Topic}
          Publishers:
            Type: AWS::SNS::TopicPolicy
            Properties:
              Topics: [!Ref Alerts]
              PolicyDocument:
                Statement:
                  - {Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: sns:Publish, Resource: !Ref Alerts}
                  - {Effect: Allow, Principal: {Service: s3.amazonaws.com}, Action: sns:Publish, Resource: !Ref Alerts} # want E3512 "Sid of its own"
    - name: near misses
      template: |
        Resources:
          Jobs: {Type: AWS::SQS::Queue}
          Senders:
            Type: AWS::SQS::QueuePolicy
            Properties:
              Queues: [!Ref Jobs]
              PolicyDocument:
                Statement:
                  - {Sid: From the topic, Effect: Allow, Principal: {Service: !Sub "sns.${AWS::URLSuffix}"}, Action: "sqs:*"}
                  - Effect: Allow
                    Action: sqs:SendMessage
                    Principal:
                      AWS: ["111122223333", !Ref AWS::AccountId, "arn:aws:sts::111122223333:assumed-role/a/b", "arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity E1"]

- id: E3513
  title: ECR refuses a repository's policy
  about: A repository's policy follows the grammar of E3510, names a `Principal`, and needs no `Resource`. It has [at most 10,240 characters](https://docs.aws.amazon.com/AmazonECR/latest/APIReference/API_SetRepositoryPolicy.html).
  errors: ["Invalid parameter at 'PolicyText' failed to satisfy constraint: 'Invalid repository policy provided'"]
  example: |
    Resources:
      Images:
        Type: AWS::ECR::Repository
        Properties:
          RepositoryPolicyText:
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Actions: ecr:BatchGetImage # want E3513
  cases:
    - name: near miss
      template: |
        Resources:
          Images:
            Type: AWS::ECR::Repository
            Properties:
              RepositoryPolicyText:
                Statement: [{Effect: Allow, Principal: {AWS: "111122223333"}, Action: ecr:BatchGetImage}]

- id: E3514
  title: A resource's policy names the wrong resource
  about: A `Resource` is a well-formed ARN. In a bucket policy it is that bucket or objects in it, and never `*`. A queue's statement has only one.
  errors: [Policy has invalid resource, Each statement in the policy should have exactly one resource]
  example: |
    Resources:
      Files: {Type: AWS::S3::Bucket}
      Readers:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Files
          PolicyDocument:
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject
                Resource: arn:aws:s3:::files/* # want E3514
  cases:
    - name: any resource, and two queues
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement: {Effect: Deny, Principal: "*", Action: "s3:*", Resource: "*"} # want E3514
          Jobs: {Type: AWS::SQS::Queue}
          Mail: {Type: AWS::SQS::Queue}
          Senders:
            Type: AWS::SQS::QueuePolicy
            Properties:
              Queues: [!Ref Jobs, !Ref Mail]
              PolicyDocument:
                Statement: {Effect: Deny, Principal: "*", Action: "sqs:*", Resource: [!GetAtt Jobs.Arn, !GetAtt Mail.Arn]} # want E3514 warning
    - name: its own bucket, however that is spelt
      template: |
        Parameters:
          Name: {Type: String}
        Resources:
          Files: {Type: AWS::S3::Bucket, Properties: {BucketName: files}}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement:
                  Effect: Deny
                  Principal: "*"
                  Action: s3:*
                  Resource: ["arn:aws:s3:::files/*", !GetAtt Files.Arn, !Sub "arn:${AWS::Partition}:s3:::${Name}"]

- id: E3530
  title: IAM refuses a role's trust policy
  about: |-
    The grammar of E3510 holds for `AssumeRolePolicyDocument`, but a statement has a `Principal` under its kind, no `Resource`, and only `sts:` actions.
    Trust in Cognito or GitHub needs a condition that says whose tokens count. More than 2,048 characters is a warning, since that quota can be raised.
  errors:
    - Has prohibited field Resource
    - Invalid principal in policy
    - AssumeRole policy may only specify STS AssumeRole actions.
    - AssumeRolepolicy contained an invalid principal
    - A condition block must be present for the Cognito provider
    - must evaluate, using StringEquals, StringLike or StringEqualsIgnoreCase, token.actions.githubusercontent.com:sub
    - "Cannot exceed quota for ACLSizePerRole: 2048"
  example: |
    Resources:
      Runner:
        Type: AWS::IAM::Role
        Properties:
          AssumeRolePolicyDocument:
            Statement:
              - Effect: Allow
                Principal: {Service: lambda.amazonaws.com}
                Action: sts:AssumeRole
                Resource: "*" # want E3530
  cases:
    - name: principals and actions
      template: |
        Resources:
          Runner:
            Type: AWS::IAM::Role
            Properties:
              AssumeRolePolicyDocument:
                Statement:
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: "*"} # want E3530 "under its kind"
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {Services: ec2.amazonaws.com}} # want E3530 "Did you mean Service?"
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: "*"}} # want E3530 "wildcard"
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lamda.amazonaws.com}} # want E3530 warning "Did you mean lambda?"
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: "ec2.amazonaws.com, ecs.amazonaws.com"}} # want E3530
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {}} # want E3530 "empty"
                  - {Effect: Allow, Action: sts:AssumeRole, Principal: {AWS: []}} # want E3530 "empty"
                  - {Effect: Deny, Action: sts:AssumeRole, NotPrincipal: {AWS: "111122223333"}} # want E3530 "NotPrincipal"
                  - {Effect: Allow, Action: s3:GetObject, Principal: {Service: ec2.amazonaws.com}} # want E3530 "only sts:"
                  - {Effect: Allow, Action: sts:AssumeRoleWithWebIdentity, Principal: {Federated: cognito-identity.amazonaws.com}} # want E3530
                  - Effect: Allow
                    Action: sts:AssumeRoleWithWebIdentity
                    Principal: {Federated: !Sub "arn:aws:iam::${AWS::AccountId}:oidc-provider/token.actions.githubusercontent.com"} # want E3530 "GitHub"
                    Condition: {StringEquals: {token.actions.githubusercontent.com:aud: sts.amazonaws.com}}
    - name: near misses
      template: |
        Resources:
          Runner:
            Type: AWS::IAM::Role
            Properties:
              AssumeRolePolicyDocument:
                Statement:
                  - {Effect: Allow, Action: [sts:AssumeRole, sts:TagSession], Principal: {AWS: "*"}}
                  - Effect: Allow
                    Action: sts:AssumeRoleWithWebIdentity
                    Principal: {Federated: !Sub "arn:aws:iam::${AWS::AccountId}:oidc-provider/token.actions.githubusercontent.com"}
                    Condition: {StringLike: {token.actions.githubusercontent.com:sub: "repo:example/site:*"}}

- id: I3510
  title: An action fits none of its statement's resources
  about: IAM accepts the statement, but it has no effect. This is a note. It is given if no action of the statement fits, and for any one of S3's.
  example: |
    Resources:
      Files: {Type: AWS::S3::Bucket}
      Readers:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Statement:
              - Effect: Allow
                Action:
                  - s3:ListBucket
                  - s3:GetObject # want I3510 info
                Resource: !GetAtt Files.Arn
  cases:
    - name: other kinds
      template: |
        Resources:
          Jobs: {Type: AWS::SQS::Queue}
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  - {Effect: Allow, Action: sns:Publish, Resource: !GetAtt Jobs.Arn} # want I3510 info "arn:*:sns:"
                  - {Effect: Allow, Action: sqs:ListQueues, Resource: !GetAtt Jobs.Arn} # want I3510 info "Resource is *"
                  - {Effect: Allow, Action: s3:ListBucket, Resource: "arn:aws:s3:::files/*"} # want I3510 info
    - name: near misses
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Jobs: {Type: AWS::SQS::Queue}
          Rights:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement:
                  - {Effect: Allow, Action: [s3:ListBucket, s3:GetObject], Resource: [!GetAtt Files.Arn, !Sub "${Files.Arn}/*"]}
                  - {Effect: Allow, Action: [s3:ListBucket, s3:GetObject], Resource: "arn:aws:s3:::files*"}
                  - {Effect: Allow, Action: [sqs:ListQueues, sqs:SendMessage], Resource: !GetAtt Jobs.Arn}

- id: P8501
  title: A key policy locks everyone out
  about: KMS refuses a policy under which the caller could not call `kms:PutKeyPolicy`, unless `BypassPolicyLockoutSafetyCheck` is true.
  errors: [The new key policy will not allow you to update the key policy in the future.]
  example: |
    Resources:
      Key:
        Type: AWS::KMS::Key
        Properties:
          KeyPolicy: # want P8501
            Statement:
              - {Effect: Allow, Principal: {AWS: !Ref AWS::AccountId}, Action: [kms:Encrypt, kms:Decrypt], Resource: "*"}
              - {Effect: Allow, Principal: {Service: logs.amazonaws.com}, Action: "kms:*", Resource: "*"}
  cases:
    - name: an administrator, or no check
      template: |
        Resources:
          Key:
            Type: AWS::KMS::Key
            Properties:
              KeyPolicy:
                Statement: {Effect: Allow, Principal: {AWS: !Ref AWS::AccountId}, Action: "kms:Put*", Resource: "*"}
          Sealed:
            Type: AWS::KMS::Key
            Properties:
              BypassPolicyLockoutSafetyCheck: true
              KeyPolicy:
                Statement: {Effect: Allow, Principal: {AWS: !Ref AWS::AccountId}, Action: kms:Decrypt, Resource: "*"}

- id: P8502
  title: A principal does not exist yet
  about: |-
    AWS looks up each role and user that a policy names. A role therefore cannot trust itself when it is created.
    A role that exists already can be given such a policy, but the template could then create no new stack.
    Another one of the template whose ARN is spelt out may be created too late, which is a warning.
  errors:
    - Invalid principal in policy
    - "Invalid parameter: Policy Error: PrincipalNotFound"
    - Policy contains a statement with one or more invalid principals
  example: |
    Resources:
      Deployer:
        Type: AWS::IAM::Role
        Properties:
          RoleName: deployer
          AssumeRolePolicyDocument:
            Statement:
              - Effect: Allow
                Action: sts:AssumeRole
                Principal:
                  AWS: !Sub arn:aws:iam::${AWS::AccountId}:role/deployer # want P8502
  cases:
    - name: a race
      template: |
        Resources:
          Clerk: {Type: AWS::IAM::User, Properties: {UserName: clerk}}
          Deployer:
            Type: AWS::IAM::Role
            Properties:
              AssumeRolePolicyDocument:
                Statement: {Effect: Allow, Action: sts:AssumeRole, Principal: {AWS: !Sub "arn:aws:iam::${AWS::AccountId}:user/clerk"}} # want P8502 warning
    - name: the same name in another account
      template: |
        Resources:
          Deployer:
            Type: AWS::IAM::Role
            Properties:
              RoleName: deployer
              AssumeRolePolicyDocument:
                Statement: {Effect: Allow, Action: sts:AssumeRole, Principal: {AWS: "arn:aws:iam::444455556666:role/deployer"}}

- id: P8503
  title: A bucket policy's action fits none of its resources
  about: An action on objects needs the bucket's ARN with `/*` or a key after it. An action on the bucket needs the ARN alone.
  errors: [Action does not apply to any resource(s) in statement]
  example: |
    Resources:
      Files: {Type: AWS::S3::Bucket}
      Readers:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Files
          PolicyDocument:
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action: s3:GetObject # want P8503
                Resource: !GetAtt Files.Arn
  cases:
    - name: the bucket's action on objects
      template: |
        Parameters:
          Name: {Type: String}
        Resources:
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Name
              PolicyDocument:
                Statement: {Effect: Deny, Principal: "*", Action: s3:ListBucket, Resource: !Sub "arn:aws:s3:::${Name}/*"} # want P8503
    - name: both
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement: {Effect: Deny, Principal: "*", Action: [s3:ListBucket, s3:GetObject], Resource: [!GetAtt Files.Arn, !Sub "${Files.Arn}/*"]}

- id: P8504
  title: A bucket policy's condition does not apply to its action
  about: >-
    `s3:prefix`, `s3:delimiter` and `s3:max-keys` belong to listings, and the keys for an ACL or for encryption belong to uploads.
    S3 refuses them in a statement that has another action.
  errors: [Conditions do not apply to combination of actions and resources in statement]
  example: |
    Resources:
      Files: {Type: AWS::S3::Bucket}
      Readers:
        Type: AWS::S3::BucketPolicy
        Properties:
          Bucket: !Ref Files
          PolicyDocument:
            Statement:
              - Effect: Allow
                Principal: {AWS: "111122223333"}
                Action:
                  - s3:ListBucket
                  - s3:GetObject # want P8504 warning
                Resource: [!GetAtt Files.Arn, !Sub "${Files.Arn}/*"]
                Condition: {StringLike: {s3:prefix: reports/*}}
  cases:
    - name: an upload's key
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Writers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement:
                  - Effect: Deny
                    Principal: "*"
                    Action:
                      - s3:PutObject
                      - s3:DeleteObject # want P8504 warning
                    Resource: !Sub ${Files.Arn}/*
                    Condition: {StringNotEquals: {s3:x-amz-server-side-encryption: AES256}}
    - name: near miss
      template: |
        Resources:
          Files: {Type: AWS::S3::Bucket}
          Readers:
            Type: AWS::S3::BucketPolicy
            Properties:
              Bucket: !Ref Files
              PolicyDocument:
                Statement:
                  - Effect: Allow
                    Principal: {AWS: "111122223333"}
                    Action: s3:ListBucket
                    Resource: !GetAtt Files.Arn
                    Condition: {StringLike: {s3:prefix: reports/*}}

- id: P8513
  title: Two tags of a role or a user differ only in case
  about: IAM ignores case when it compares the keys of a role's or a user's tags.
  errors: [Duplicate tag keys found. Please note that Tag keys are case insensitive.]
  example: |
    Resources:
      Deployer:
        Type: AWS::IAM::User
        Properties:
          Tags:
            - {Key: Team, Value: sales}
            - {Key: team, Value: sales} # want P8513
  cases:
    - name: near miss
      template: |
        Resources:
          Deployer: {Type: AWS::IAM::User, Properties: {Tags: [{Key: Team, Value: sales}, {Key: teams, Value: sales}]}}

- id: P8510
  title: AWS has no such managed policy
  about: |-
    The ARN of many of AWS's policies has a path, such as `service-role/`. A wrong path is an error, and so is the policy of a service-linked role.
    A name that our list lacks, or that AWS has dropped, is a warning.
  errors: [does not exist or is not attachable, Cannot attach a Service Role Policy to a Customer Role.]
  example: |
    Resources:
      Staff:
        Type: AWS::IAM::Group
        Properties:
          ManagedPolicyArns:
            - arn:aws:iam::aws:policy/AWSLambdaBasicExecutionRole # want P8510
  cases:
    - name: other mistakes
      template: |
        Resources:
          Staff:
            Type: AWS::IAM::Group
            Properties:
              ManagedPolicyArns:
                - !Sub arn:${AWS::Partition}:iam::aws:policy/service-role/AmazonS3FullAccess # want P8510 "policy/AmazonS3FullAccess"
                - arn:aws:iam::aws:policy/AmazonS3FulAccess # want P8510 warning "Did you mean AmazonS3FullAccess?"
                - arn:aws:iam::aws:policy/AWSLambdaFullAccess # want P8510 warning "no longer"
                - arn:aws:iam::aws:policy/aws-service-role/AmazonECSServiceRolePolicy # want P8510 "service-linked"
    - name: near misses
      template: |
        Parameters:
          Name: {Type: String}
        Resources:
          Staff:
            Type: AWS::IAM::Group
            Properties:
              ManagedPolicyArns:
                - arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
                - arn:aws:iam::111122223333:policy/AWSLambdaBasicExecutionRole
                - !Sub arn:aws:iam::aws:policy/${Name}

- id: P8511
  title: Inline policies are too long together
  about: |-
    All the inline policies of a user may have 2,048 characters, those of a group 5,120 and those of a role 10,240, white space aside.
    That includes each `AWS::IAM::Policy` that is attached to it. A managed policy does not count.
  example: |
    Mappings:
      Files:
        Reports: {Folder: reports/finance/quarterly/consolidated/audited/approved/published/archived/by-region/by-country/by-office/by-team}
    Transform: AWS::LanguageExtensions
    Resources:
      Clerk: {Type: AWS::IAM::User} # want P8511
      Fn::ForEach::Years:
        - Year
        - ["20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31"]
        - Read${Year}:
            Type: AWS::IAM::UserPolicy
            Properties:
              UserName: !Ref Clerk
              PolicyName: !Sub read-${Year}
              PolicyDocument:
                Statement:
                  Effect: Allow
                  Action: s3:GetObject
                  Resource: !Sub ["arn:aws:s3:::files/${Folder}/${Year}/*", {Folder: !FindInMap [Files, Reports, Folder]}]
  cases:
    - name: a short one
      template: |
        Resources:
          Clerk:
            Type: AWS::IAM::User
            Properties:
              Policies: [{PolicyName: read, PolicyDocument: {Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}}}]

- id: P8512
  title: Two inline policies of a role have one name
  about: A role has one inline policy of each name, so the two cannot both take effect. This is a warning.
  example: |
    Resources:
      Read:
        Type: AWS::IAM::Policy
        Properties:
          PolicyName: rights
          Roles: [runner]
          PolicyDocument: {Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}}
      Send:
        Type: AWS::IAM::Policy
        Properties:
          PolicyName: rights # want P8512 warning
          Roles: [runner]
          PolicyDocument: {Statement: {Effect: Allow, Action: sqs:SendMessage, Resource: "*"}}
  cases:
    - name: on two roles
      template: |
        Resources:
          Read:
            Type: AWS::IAM::Policy
            Properties: {PolicyName: rights, Roles: [reader], PolicyDocument: {Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}}}
          Send:
            Type: AWS::IAM::Policy
            Properties: {PolicyName: rights, Roles: [sender], PolicyDocument: {Statement: {Effect: Allow, Action: sqs:SendMessage, Resource: "*"}}}

- id: W2511
  title: A policy is in the old version of the language
  about: Version 2008-10-17 has no policy variables. This is a note.
  example: |
    Resources:
      Readers:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2008-10-17" # want W2511 info
            Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}
  cases:
    - name: the current one
      template: |
        Resources:
          Readers:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument: {Version: "2012-10-17", Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}}

- id: W3037
  title: No such action is known
  about: IAM accepts an action that does not exist, and it then allows nothing. S3 and SNS refuse it. This is a warning, since AWS adds actions often.
  errors: [Policy has invalid action]
  example: |
    Resources:
      Readers:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Statement:
              - Effect: Allow
                Action:
                  - s3:GetObjects # want W3037 warning
                  - dynamo:GetItem # want W3037 warning
                Resource: "*"
  cases:
    - name: any case, and wildcards
      template: |
        Resources:
          Readers:
            Type: AWS::IAM::ManagedPolicy
            Properties:
              PolicyDocument:
                Statement: {Effect: Allow, Action: [S3:getobject, "s3:*Object", "sqs:Get*", execute-api:Invoke], Resource: "*"}
