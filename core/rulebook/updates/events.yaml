- type: AWS::Events::Rule
  cases:
    - paths: [EventBusName]
      default: default
      # A name and an ARN may be of one bus.
      unless:
        - {Old.EventBusName: {startsWith: ["arn:"]}, New.EventBusName: {notStartsWith: ["arn:"]}}
        - {Old.EventBusName: {notStartsWith: ["arn:"]}, New.EventBusName: {startsWith: ["arn:"]}}
      effect: replace
      message: A rule cannot move to another bus.
      example: [{}, {EventBusName: orders}]
