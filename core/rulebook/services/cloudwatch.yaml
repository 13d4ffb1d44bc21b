- id: P6005
  title: An alarm looks too far back
  about: >-
    `Period` times `EvaluationPeriods` is at most a week, and at most a day if the period is under an hour.
  example: |
    Resources:
      Errors:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          Threshold: 1
          Namespace: Shop
          MetricName: Errors
          Statistic: Sum
          Period: 300
          EvaluationPeriods: 289 # want P6005
  cases:
    - name: near misses
      template: |
        Resources:
          Day:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              Threshold: 1
              Namespace: Shop
              MetricName: Errors
              Statistic: Sum
              Period: 300
              EvaluationPeriods: 288
          Week:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              Threshold: 1
              Namespace: Shop
              MetricName: Errors
              Statistic: Sum
              Period: 86400
              EvaluationPeriods: 7

- id: P6006
  title: An alarm does not have exactly one query that returns data
  about: >-
    An alarm watches one of its `Metrics`. `ReturnData` is true unless it is set, so each of the others must set it to false.
  errors:
    - Exactly one element of the metrics list should return data.
  example: |
    Resources:
      Errors:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          Threshold: 1
          EvaluationPeriods: 1
          Metrics: # want P6006
            - {Id: errors, MetricStat: {Metric: {Namespace: Shop, MetricName: Errors}, Period: 60, Stat: Sum}}
            - Id: rate
              Expression: errors / 60
  cases:
    - name: near miss
      template: |
        Resources:
          Errors:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              Threshold: 1
              EvaluationPeriods: 1
              Metrics:
                - {Id: errors, MetricStat: {Metric: {Namespace: Shop, MetricName: Errors}, Period: 60, Stat: Sum}, ReturnData: false}
                - Id: rate
                  Expression: errors / 60

- id: P6007
  title: CloudWatch refuses an alarm's expression
  about: >-
    Each name in an alarm's metric math is the `Id` of one of its queries. `SEARCH` works only in dashboards.
  errors:
    - SEARCH is not supported on Metric Alarms
  example: |
    Resources:
      Errors:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          Threshold: 1
          EvaluationPeriods: 1
          Metrics:
            - {Id: errors, MetricStat: {Metric: {Namespace: Shop, MetricName: Errors}, Period: 60, Stat: Sum}, ReturnData: false}
            - Id: rate
              Expression: FILL(error, 0) / 60 # want P6007 "mean errors"
  cases:
    - name: a search
      template: |
        Resources:
          Errors:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              Threshold: 1
              EvaluationPeriods: 1
              Metrics:
                - {Id: errors, MetricStat: {Metric: {Namespace: Shop, MetricName: Errors}, Period: 60, Stat: Sum}, ReturnData: false}
                - Id: rate
                  Expression: SUM(SEARCH('{Shop} errors', 'Sum', 60)) # want P6007 "SEARCH"
    - name: near miss
      template: |
        Resources:
          Errors:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              Threshold: 1
              EvaluationPeriods: 1
              Metrics:
                - {Id: errors, MetricStat: {Metric: {Namespace: Shop, MetricName: Errors}, Period: 60, Stat: Sum}, ReturnData: false}
                - Id: rate
                  Expression: IF(errors > 1e3, SUM(METRICS("other")), 0)

- id: P6008
  title: A dashboard cannot be read
  about: >-
    `DashboardBody` is a JSON object with a list of `widgets`. Each line of a graph is a list of its own: a namespace, a metric's name,
    the name and value of each dimension, and perhaps an object of options.
  errors:
    - Should NOT have more than 2 items
    - Invalid metric field type, only "String" type is allowed
  example: |
    Resources:
      Board:
        Type: AWS::CloudWatch::Dashboard
        Properties:
          DashboardBody: !Sub |
            {"widgets": [{"type": "metric", "properties": {"region": "${AWS::Region}", "metrics": [
              ["Shop", "Errors", "Page"] # want P6008
            ]}}]}
  cases:
    - name: metrics
      template: |
        Resources:
          Board:
            Type: AWS::CloudWatch::Dashboard
            Properties:
              DashboardBody: !Sub |
                {"widgets": [{"type": "metric", "properties": {"region": "${AWS::Region}", "metrics": [
                  ["Shop", "Errors", {"Page": "home"}, {"stat": "Sum"}], # want P6008 "this metric"
                  "Shop"]}}]} # want P6008 "this metric"
    - name: no widgets
      template: |
        Resources:
          Board:
            Type: AWS::CloudWatch::Dashboard
            Properties:
              DashboardBody: !Sub |
                {"Widgets": [], "start": "${AWS::Region}"} # want P6008
    - name: near misses
      template: |
        Resources:
          Board:
            Type: AWS::CloudWatch::Dashboard
            Properties:
              DashboardBody: !Sub |
                {"widgets": [
                  {"type": "metric", "properties": {"annotations": {"alarms": ["arn:aws:cloudwatch:${AWS::Region}:111122223333:alarm:errors"]}}},
                  {"type": "metric", "x": 0, "width": 24, "properties": {"region": "${AWS::Region}", "period": 30, "metrics": [
                    ["Shop", "Errors", "Stack", "${AWS::StackName}", {"id": "m1"}], ["...", "a", "b"], [{"expression": "m1 * 2"}]]}}]}

- id: P6023
  title: A composite alarm does not wait for an alarm that it names
  about: Each alarm in an `AlarmRule` must exist. A name that is plain text does not make CloudFormation create that alarm first.
  errors:
    - Could not save the composite alarm as alarms
  example: |
    Resources:
      Closed: {Type: AWS::CloudWatch::CompositeAlarm, Properties: {AlarmName: closed, AlarmRule: "FALSE"}}
      Outage:
        Type: AWS::CloudWatch::CompositeAlarm
        Properties:
          AlarmRule: NOT ALARM(closed) # want P6023 warning
  cases:
    - name: near miss
      template: |
        Resources:
          Closed: {Type: AWS::CloudWatch::CompositeAlarm, Properties: {AlarmName: closed, AlarmRule: "FALSE"}}
          Outage: {Type: AWS::CloudWatch::CompositeAlarm, Properties: {AlarmRule: !Sub "NOT ALARM(${Closed})"}}

- id: P6029
  title: An alarm watches more than ten metrics
  about: At most ten of an alarm's queries have a `MetricStat`. Expressions do not count.
  errors: ["Too many metrics in alarm, maximum is 10"]
  example: |
    Resources:
      Failures:
        Type: AWS::CloudWatch::Alarm
        Properties:
          ComparisonOperator: GreaterThanThreshold
          EvaluationPeriods: 1
          Threshold: 0
          Metrics:
            - {Id: total, Expression: SUM(METRICS())}
            - {Id: m1, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors1}}}
            - {Id: m2, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors2}}}
            - {Id: m3, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors3}}}
            - {Id: m4, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors4}}}
            - {Id: m5, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors5}}}
            - {Id: m6, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors6}}}
            - {Id: m7, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors7}}}
            - {Id: m8, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors8}}}
            - {Id: m9, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors9}}}
            - {Id: m10, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors10}}}
            - {Id: m11, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors11}}} # want P6029
  cases:
    - name: ten, and an expression
      template: |
        Resources:
          Failures:
            Type: AWS::CloudWatch::Alarm
            Properties:
              ComparisonOperator: GreaterThanThreshold
              EvaluationPeriods: 1
              Threshold: 0
              Metrics:
                - {Id: total, Expression: SUM(METRICS())}
                - {Id: m1, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors1}}}
                - {Id: m2, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors2}}}
                - {Id: m3, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors3}}}
                - {Id: m4, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors4}}}
                - {Id: m5, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors5}}}
                - {Id: m6, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors6}}}
                - {Id: m7, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors7}}}
                - {Id: m8, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors8}}}
                - {Id: m9, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors9}}}
                - {Id: m10, ReturnData: false, MetricStat: {Period: 60, Stat: Sum, Metric: {Namespace: Shop, MetricName: Errors10}}}
