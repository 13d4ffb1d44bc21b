- id: P5225
  title: A volume is too small for its speed
  about: >-
    EBS gives up to 50 IOPS for each GiB of io1, 500 of gp3 and 1,000 of io2. A gp3 volume has up to 1 MiB/s for every 4
    IOPS. In a launch template or a launch configuration this is a warning, since AWS may refuse only the launch.
  errors:
    - Iops to volume size ratio of
    - Throughput (MiBps) to iops ratio of
  example: |
    Resources:
      Data:
        Type: AWS::EC2::Volume
        Properties:
          AvailabilityZone: !Select [0, !GetAZs ""]
          VolumeType: io1
          Size: 100
          Iops: 8000 # want P5225
  cases:
    - name: near misses
      template: |
        Resources:
          Data:
            Type: AWS::EC2::Volume
            Properties:
              AvailabilityZone: !Select [0, !GetAZs ""]
              VolumeType: io1
              Size: 160
              Iops: 8000
          Small:
            Type: AWS::EC2::Volume
            Properties:
              AvailabilityZone: !Select [0, !GetAZs ""]
              VolumeType: gp3
              Size: 1
              Iops: 3000
              Throughput: 750
    - name: throughput
      template: |
        Resources:
          Data:
            Type: AWS::EC2::Volume
            Properties:
              AvailabilityZone: !Select [0, !GetAZs ""]
              VolumeType: gp3
              Size: 100
              Throughput: 1000 # want P5225
    - name: an instance's disk
      template: |
        Resources:
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/images/base}}"
              BlockDeviceMappings: [{DeviceName: /dev/sdf, Ebs: {VolumeType: gp3, VolumeSize: 8, Iops: 6000}}] # want P5225
    - name: a launch template's disk
      source: https://github.com/runs-on/runs-on/issues/260
      template: |
        Resources:
          Runner:
            Type: AWS::EC2::LaunchTemplate
            Properties:
              LaunchTemplateData:
                BlockDeviceMappings:
                  - {DeviceName: /dev/sdf, Ebs: {VolumeType: gp3, VolumeSize: 80, Iops: 3000, Throughput: 1000}} # want P5225 warning
                  - {DeviceName: /dev/sdg, Ebs: {VolumeType: gp3, VolumeSize: 8, Iops: 6000}} # want P5225 warning

- id: P5208
  title: An image is for another architecture than the instance
  about: >-
    Graviton instances, such as `t4g` and `m7g`, need an `arm64` image, and the others an `x86_64` one. This is checked
    where the image comes from one of AWS's public parameters.
  errors:
    - The architecture 'arm64' of the specified instance type does not match the architecture 'x86_64' of the specified AMI.
  example: |
    Resources:
      Host:
        Type: AWS::EC2::Instance
        Properties:
          ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
          InstanceType: t4g.micro # want P5208 warning
  cases:
    - name: near misses
      template: |
        Resources:
          Arm:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-arm64}}"
              InstanceType: c7gn.large
          Graphics:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
              InstanceType: g4dn.xlarge
    - name: a parameter's default
      template: |
        Parameters:
          Image: {Type: "AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>", Default: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-arm64}
        Resources:
          Host:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: !Ref Image
              InstanceType: t3.micro # want P5208 warning

- id: P5215
  title: User data for EKS or Batch is a plain script
  about: >-
    EKS and Batch add parts of their own to a launch template's user data, so that must be a MIME multipart document.
  errors:
    - User data was not in the MIME multipart format.
  example: |
    Resources:
      Launch:
        Type: AWS::EC2::LaunchTemplate
        Properties:
          LaunchTemplateData:
            UserData:
              Fn::Base64: !Sub |
                #!/bin/bash
                echo ${AWS::StackName}
      Nodes:
        Type: AWS::EKS::Nodegroup
        Properties:
          ClusterName: shop
          NodeRole: !ImportValue nodes
          Subnets: [subnet-0a1b2c3d]
          LaunchTemplate: {Id: !Ref Launch} # want P5215
  cases:
    - name: near miss
      template: |
        Resources:
          Launch:
            Type: AWS::EC2::LaunchTemplate
            Properties:
              LaunchTemplateData:
                UserData:
                  Fn::Base64: !Sub |
                    MIME-Version: 1.0
                    Content-Type: multipart/mixed; boundary="part"

                    --part
                    Content-Type: text/x-shellscript

                    #!/bin/bash
                    echo ${AWS::StackName}
                    --part--
          Nodes:
            Type: AWS::EKS::Nodegroup
            Properties:
              ClusterName: shop
              NodeRole: !ImportValue nodes
              Subnets: [subnet-0a1b2c3d]
              LaunchTemplate: {Id: !Ref Launch}
