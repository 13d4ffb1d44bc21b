- id: P4862
  title: A hosted rotation's settings do not fit each other
  about: >-
    A schedule has one function: a hosted one, or your own. A rotation that alternates between two users needs a
    superuser's secret, given as `SuperuserSecretArn` or as `MasterSecretArn`. Giving both is an error, and the rest are warnings.
  errors:
    - "You can't specify both masterSecretArn and superuserSecretArn in the same Lambda rotation function."
  example: |
    Transform: AWS::SecretsManager-2024-09-16
    Resources:
      Rotation:
        Type: AWS::SecretsManager::RotationSchedule
        Properties:
          SecretId: !ImportValue login
          HostedRotationLambda:
            RotationType: MySQLMultiUser # want P4862 warning
  cases:
    - name: near misses
      template: |
        Transform: AWS::SecretsManager-2024-09-16
        Resources:
          Single:
            Type: AWS::SecretsManager::RotationSchedule
            Properties: {SecretId: !ImportValue admin, HostedRotationLambda: {RotationType: MySQLSingleUser}}
          Alternating:
            Type: AWS::SecretsManager::RotationSchedule
            Properties:
              SecretId: !ImportValue login
              HostedRotationLambda: {RotationType: MySQLMultiUser, SuperuserSecretArn: !ImportValue admin}
    - name: both names of the superuser's secret
      template: |
        Transform: AWS::SecretsManager-2024-09-16
        Resources:
          Rotation:
            Type: AWS::SecretsManager::RotationSchedule
            Properties:
              SecretId: !ImportValue login
              HostedRotationLambda:
                RotationType: MySQLMultiUser
                SuperuserSecretArn: !ImportValue admin
                MasterSecretArn: !ImportValue admin # want P4862

- id: P4863
  title: A rotation does not wait for its secret's attachment
  about: >-
    A schedule rotates its secret as soon as it is created. The function needs the database's address, which the
    `SecretTargetAttachment` adds to the secret.
  example: |
    Resources:
      Login:
        Type: AWS::SecretsManager::Secret
      Attachment:
        Type: AWS::SecretsManager::SecretTargetAttachment
        Properties: {SecretId: !Ref Login, TargetId: !ImportValue database, TargetType: "AWS::RDS::DBInstance"}
      Rotation:
        Type: AWS::SecretsManager::RotationSchedule
        Properties:
          SecretId: !Ref Login # want P4863 warning
          RotationLambdaARN: !ImportValue rotate
  cases:
    - name: the attachment stands for its secret
      template: |
        Resources:
          Login:
            Type: AWS::SecretsManager::Secret
          Attachment:
            Type: AWS::SecretsManager::SecretTargetAttachment
            Properties: {SecretId: !Ref Login, TargetId: !ImportValue database, TargetType: "AWS::RDS::DBInstance"}
          Rotation:
            Type: AWS::SecretsManager::RotationSchedule
            Properties:
              SecretId: !Ref Attachment
              RotationLambdaARN: !ImportValue rotate
