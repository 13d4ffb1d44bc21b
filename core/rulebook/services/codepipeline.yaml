- id: E3700
  title: A source action is outside the first stage, or another is inside it
  about: |
    The first stage has only source actions, and no other stage has any.
  example: |
    Resources:
      Release:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: arn:aws:iam::123456789012:role/pipeline
          ArtifactStore: {Type: S3, Location: builds}
          Stages:
            - Name: Fetch
              Actions:
                - Name: Archive
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                  OutputArtifacts: [{Name: Code}]
            - Name: Make
              Actions:
                - Name: Tools
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: ECR, Version: "1"} # want E3700
                  Configuration: {RepositoryName: tools}
                  OutputArtifacts: [{Name: Tools}]
  cases:
    - name: a build in the first stage
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"} # want E3700
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      RunOrder: 2
                - Name: Make
                  Actions:
                    - Name: Check
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
    - name: near miss
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]

- id: E3701
  title: An artifact's name is missing or taken
  about: |
    An action's input is the output of an action in an earlier stage, or of one with a lower `RunOrder` in its own. No two outputs share a
    name.
  example: |
    Resources:
      Release:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: arn:aws:iam::123456789012:role/pipeline
          ArtifactStore: {Type: S3, Location: builds}
          Stages:
            - Name: Fetch
              Actions:
                - Name: Archive
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                  OutputArtifacts: [{Name: Code}]
            - Name: Make
              Actions:
                - Name: Compile
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  Configuration: {ProjectName: shop}
                  InputArtifacts: [{Name: code}] # want E3701
  cases:
    - name: two actions that run together
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      OutputArtifacts: [{Name: Built}]
                    - Name: Check
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Built}] # want E3701 "RunOrder"
    - name: an output twice
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      OutputArtifacts: [{Name: Code}] # want E3701
    - name: near miss
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      OutputArtifacts: [{Name: Built}]
                    - Name: Check
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Built}]
                      RunOrder: 2

- id: E3703
  title: A template's path names no input artifact
  about: |
    A CloudFormation action reads its `TemplatePath` and `TemplateConfiguration` from its own input artifacts, as `Artifact::path/to/file`.
  example: |
    Resources:
      Release:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: arn:aws:iam::123456789012:role/pipeline
          ArtifactStore: {Type: S3, Location: builds}
          Stages:
            - Name: Fetch
              Actions:
                - Name: Archive
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                  OutputArtifacts: [{Name: Code}]
            - Name: Make
              Actions:
                - Name: Deploy
                  ActionTypeId: {Category: Deploy, Owner: AWS, Provider: CloudFormation, Version: "1"}
                  InputArtifacts: [{Name: Code}]
                  Configuration:
                    ActionMode: CREATE_UPDATE
                    StackName: shop
                    RoleArn: arn:aws:iam::123456789012:role/deployer
                    TemplatePath: Built::shop.yaml # want E3703 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Deploy
                      ActionTypeId: {Category: Deploy, Owner: AWS, Provider: CloudFormation, Version: "1"}
                      InputArtifacts: [{Name: Code}]
                      Configuration:
                        ActionMode: CREATE_UPDATE
                        StackName: shop
                        RoleArn: arn:aws:iam::123456789012:role/deployer
                        TemplatePath: Code::shop.yaml

- id: P7950
  title: An action's region has no artifact store
  about: |
    A pipeline needs a bucket in `ArtifactStores` for each region that its actions run in. A single `ArtifactStore` is in the stack's
    region.
  errors:
    - "Your pipeline contains actions in more than one region."
  example: |
    Resources:
      Release:
        Type: AWS::CodePipeline::Pipeline
        Properties:
          RoleArn: arn:aws:iam::123456789012:role/pipeline
          ArtifactStores: [{Region: eu-west-1, ArtifactStore: {Type: S3, Location: builds}}, {Region: us-east-1, ArtifactStore: {Type: S3, Location: copies}}]
          Stages:
            - Name: Fetch
              Actions:
                - Name: Archive
                  ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                  Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                  OutputArtifacts: [{Name: Code}]
            - Name: Make
              Actions:
                - Name: Compile
                  ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                  Configuration: {ProjectName: shop}
                  InputArtifacts: [{Name: Code}]
                  Region: eu-west-2 # want P7950
  cases:
    - name: one store, in a region that is given
      stack: {region: eu-west-1}
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      Region: eu-west-2 # want P7950 warning
    - name: one store, in a region that is not given
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStore: {Type: S3, Location: builds}
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      Region: eu-west-2
    - name: near miss
      template: |
        Resources:
          Release:
            Type: AWS::CodePipeline::Pipeline
            Properties:
              RoleArn: arn:aws:iam::123456789012:role/pipeline
              ArtifactStores: [{Region: eu-west-1, ArtifactStore: {Type: S3, Location: builds}}, {Region: us-east-1, ArtifactStore: {Type: S3, Location: copies}}]
              Stages:
                - Name: Fetch
                  Actions:
                    - Name: Archive
                      ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                      Configuration: {S3Bucket: builds, S3ObjectKey: code.zip}
                      OutputArtifacts: [{Name: Code}]
                - Name: Make
                  Actions:
                    - Name: Compile
                      ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                      Configuration: {ProjectName: shop}
                      InputArtifacts: [{Name: Code}]
                      Region: us-east-1
