- type: AWS::IAM::Group
  alsoAt: [{type: AWS::IAM::Role}, {type: AWS::IAM::User}]
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html
  facts:
    - id: P8520
      title: Inline policies have bad names
      warning: true
      then: {Policies: {uniqueBy: PolicyName}}
      message: Two inline policies are named {value}. Only one of them can take effect, and updates fail. Give each its own name.
      refused: {Policies: [&read {PolicyName: read, PolicyDocument: &rights {Statement: {Effect: Allow, Action: s3:GetObject, Resource: "*"}}}, *read]}
      accepted: {Policies: [*read, {PolicyName: again, PolicyDocument: *rights}]}
    - id: P8520
      link: https://docs.aws.amazon.com/IAM/latest/APIReference/API_PutRolePolicy.html
      each: Policies.*
      then: {PolicyName: &name {characters: "[\\w+=,.@-]", maxLength: 128}}
      message: IAM refuses the name {value}. A policy's name has up to 128 letters, digits and _+=,.@-, and no spaces.
      refused: {Policies: [{PolicyName: read files, PolicyDocument: *rights}]}
      accepted: {Policies: [*read]}

- type: AWS::IAM::Group
  alsoAt: [{type: AWS::IAM::Role}, {type: AWS::IAM::User}, {type: AWS::IAM::InstanceProfile}]
  link: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html
  facts:
    - id: P8521
      title: IAM refuses the path
      then: {Path: {notStartsWith: [/aws-service-role/]}}
      message: IAM keeps the path /aws-service-role/ for service-linked roles.
      refused: {Path: /aws-service-role/staff/}
      accepted: {Path: /service-role/}
    - id: P8521
      # The schemas' pattern lets pass whatever starts with a slash.
      when: {Path: {startsWith: [/]}}
      then: {Path: {endsWith: [/]}}
      message: IAM refuses a path that does not end in a slash, and this is {value}.
      refused: {Path: /staff}
      accepted: {Path: /staff/}

- type: AWS::IAM::ManagedPolicy
  link: https://docs.aws.amazon.com/IAM/latest/APIReference/API_CreatePolicy.html
  valid: {PolicyDocument: *rights}
  facts:
    - id: P8522
      title: IAM refuses a managed policy's name
      then: {ManagedPolicyName: *name}
      message: IAM refuses the name {value}. A managed policy's name has up to 128 letters, digits and _+=,.@-, and no spaces.
      refused: {ManagedPolicyName: read files}
      accepted: {ManagedPolicyName: read-files}

- type: AWS::IAM::Group
  link: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html
  facts:
    - id: P8523
      title: Too many managed policies are attached
      then: {ManagedPolicyArns: {maxItems: 10}}
      message: IAM attaches at most 10 managed policies to a group. Merge some of them.
      refused: &eleven
        ManagedPolicyArns: [
          arn:aws:iam::111122223333:policy/a, arn:aws:iam::111122223333:policy/b, arn:aws:iam::111122223333:policy/c,
          arn:aws:iam::111122223333:policy/d, arn:aws:iam::111122223333:policy/e, arn:aws:iam::111122223333:policy/f,
          arn:aws:iam::111122223333:policy/g, arn:aws:iam::111122223333:policy/h, arn:aws:iam::111122223333:policy/i,
          arn:aws:iam::111122223333:policy/j, arn:aws:iam::111122223333:policy/k]
      accepted: &one {ManagedPolicyArns: [arn:aws:iam::111122223333:policy/a]}

- type: AWS::IAM::User
  link: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html
  facts:
    - id: P8523
      warning: true
      then: {ManagedPolicyArns: {maxItems: 10}}
      message: IAM refuses more than 10 managed policies on a user, unless the account has a higher quota.
      refused: *eleven
      accepted: *one

- type: AWS::IAM::Role
  link: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html
  valid: {AssumeRolePolicyDocument: {Statement: {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: sts:AssumeRole}}}
  facts:
    - id: P8523
      warning: true
      then: {ManagedPolicyArns: {maxItems: 20}}
      message: IAM refuses more than 20 managed policies on a role, unless the account has a higher quota.
      errors: ["Cannot exceed quota for PoliciesPerRole"]
      refused:
        ManagedPolicyArns: [
          arn:aws:iam::111122223333:policy/a, arn:aws:iam::111122223333:policy/b, arn:aws:iam::111122223333:policy/c,
          arn:aws:iam::111122223333:policy/d, arn:aws:iam::111122223333:policy/e, arn:aws:iam::111122223333:policy/f,
          arn:aws:iam::111122223333:policy/g, arn:aws:iam::111122223333:policy/h, arn:aws:iam::111122223333:policy/i,
          arn:aws:iam::111122223333:policy/j, arn:aws:iam::111122223333:policy/k, arn:aws:iam::111122223333:policy/l,
          arn:aws:iam::111122223333:policy/m, arn:aws:iam::111122223333:policy/n, arn:aws:iam::111122223333:policy/o,
          arn:aws:iam::111122223333:policy/p, arn:aws:iam::111122223333:policy/q, arn:aws:iam::111122223333:policy/r,
          arn:aws:iam::111122223333:policy/s, arn:aws:iam::111122223333:policy/t, arn:aws:iam::111122223333:policy/u]
      accepted: *eleven

- type: AWS::IAM::User
  alsoAt: [{type: AWS::IAM::Role}]
  link: https://docs.aws.amazon.com/IAM/latest/UserGuide/access_policies_boundaries.html
  facts:
    - id: P8524
      title: A permissions boundary is not a policy's ARN
      when: {PermissionsBoundary: {minLength: 20}}
      then: {PermissionsBoundary: {contains: [":policy/"]}}
      message: IAM takes the ARN of a managed policy as a boundary, and this is {value}.
      refused: {PermissionsBoundary: developer-permissions-boundary}
      accepted: {PermissionsBoundary: "arn:aws:iam::111122223333:policy/boundary"}

- type: AWS::IAM::Policy
  link: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html
  valid: {PolicyName: read, PolicyDocument: *rights}
  facts:
    - id: P8527
      title: An inline policy is attached to nothing
      unless: [{Roles: &some {minItems: 1}}, {Users: *some}, {Groups: *some}]
      then: {Roles: *some, Users: *some, Groups: *some}
      message: An inline policy needs at least one role, user or group, and this list is empty. Give the policy a Condition instead.
      errors: ["At least one of [Groups,Roles,Users] must be non-empty."]
      refused: {Roles: []}
      accepted: {Roles: [], Users: [clerk]}

- type: AWS::IAM::OIDCProvider
  link: https://docs.aws.amazon.com/IAM/latest/APIReference/API_CreateOpenIDConnectProvider.html
  facts:
    - id: P8525
      title: IAM refuses a provider's URL
      then: {Url: {startsWith: ["https://"], notContains: ["?"]}}
      message: IAM takes a provider's URL only if it starts with https:// and has no query, and this is {value}.
      refused: {Url: token.actions.githubusercontent.com}
      accepted: {Url: "https://token.actions.githubusercontent.com"}

- type: AWS::IAM::ServiceLinkedRole
  link: https://docs.aws.amazon.com/IAM/latest/APIReference/API_CreateServiceLinkedRole.html
  facts:
    - id: P8526
      title: A service-linked role names no service
      then: {AWSServiceName: {contains: ["."]}}
      message: IAM needs the service's whole principal, such as ecs.amazonaws.com, and this is {value}.
      refused: {AWSServiceName: ecs}
      accepted: {AWSServiceName: ecs.amazonaws.com}

- type: AWS::Backup::BackupSelection
  each: BackupSelection
  link: &identifiers https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html
  valid: {BackupPlanId: plan, BackupSelection: {SelectionName: all, Resources: ["*"]}}
  facts:
    - id: E3511
      title: A role's ARN is malformed
      when: {IamRoleArn: &arn {startsWith: ["arn:"]}}
      then: {IamRoleArn: &role {matches: "arn:[a-z-]+:iam::\\d{12}:role/.+"}}
      message: AWS refuses {value}. A role's ARN is arn:aws:iam::, the account's 12 digits, :role/ and its name.
      refused: {IamRoleArn: &user "arn:aws:iam::111122223333:user/clerk"}
      accepted: {IamRoleArn: &runner "arn:aws:iam::111122223333:role/runner"}

- type: AWS::ECS::TaskDefinition
  link: *identifiers
  valid: {ContainerDefinitions: [{Name: web, Image: nginx, Memory: 512}]}
  facts:
    - id: E3511
      when: {ExecutionRoleArn: *arn}
      then: {ExecutionRoleArn: *role}
      message: ECS refuses {value} as the execution role, since that is not a role's ARN.
      refused: {ExecutionRoleArn: *user}
      accepted: {ExecutionRoleArn: *runner}

- type: AWS::S3::Bucket
  each: ReplicationConfiguration
  link: *identifiers
  valid:
    VersioningConfiguration: {Status: Enabled}
    ReplicationConfiguration: {Rules: [{Status: Enabled, Destination: {Bucket: "arn:aws:s3:::copies"}}]}
  facts:
    - id: E3511
      when: {Role: *arn}
      then: {Role: *role}
      message: S3 refuses {value} as the role for replication, since that is not a role's ARN.
      refused: {Role: *user}
      accepted: {Role: *runner}

- type: AWS::EC2::SpotFleet
  each: SpotFleetRequestConfigData
  link: *identifiers
  valid: {SpotFleetRequestConfigData: {TargetCapacity: 1, LaunchSpecifications: [{ImageId: ami-12345678, InstanceType: t3.micro}]}}
  facts:
    - id: E3511
      when: {IamFleetRole: *arn}
      then: {IamFleetRole: *role}
      message: EC2 refuses {value} as the fleet's role, since that is not a role's ARN.
      refused: {IamFleetRole: *user}
      accepted: {IamFleetRole: *runner}

- type: AWS::Batch::ComputeEnvironment
  link: *identifiers
  valid: {Type: UNMANAGED}
  facts:
    - id: E3511
      when: {ServiceRole: *arn}
      then: {ServiceRole: *role}
      message: Batch refuses {value} as the service role, since that is not a role's ARN.
      refused: {ServiceRole: *user}
      accepted: {ServiceRole: *runner}
