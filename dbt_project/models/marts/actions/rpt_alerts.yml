models:
  - name: rpt_alerts
    description: >-
      One row per business or group, month and thing that needed attention then, for the last 24
      months. A quiet month has no row.
    data_tests:
      - unique_key:
          arguments: {columns: [subject_kind, subject, month, signal, aspect]}
    columns:
      - name: subject_kind
        data_type: string
        description: '{{ doc("subject_kind") }}'
      - name: subject
        data_type: string
        description: '{{ doc("subject") }}'
      - name: subject_name
        data_type: string
        description: '{{ doc("subject_name") }}'
      - name: month
        data_type: date
        description: The month's first day.
      - name: signal
        data_type: string
        description: slipped, rising theme, unusual activity or unanswered.
      - name: aspect
        data_type: string
        description: The theme that is rising. Null for the other signals.
      - name: is_new
        data_type: boolean
        description: Whether this is the alert's first month.
      - name: review_count
        data_type: bigint
        description: The reviews that it rests on.
      - name: evidence_since
        data_type: date
        description: The first day of the period that those reviews are from.
      - name: evidence_until
        data_type: date
        description: Its last day.
      - name: message
        data_type: string
        description: The alert and its evidence, in one sentence that names the subject.

unit_tests:
  - name: bad_reviews_are_unanswered_after_three_days_where_the_data_has_replies
    model: rpt_alerts
    given:
      - input: ref('int_reviews__scored')
        format: csv
        rows: |
          business_key,reviewed_on,date_precision,stars,has_owner_reply
          1,2024-03-02,day,1,true
          1,2024-03-05,day,2,false
          1,2024-03-28,day,1,false
          1,2024-03-29,day,1,false
          1,2024-03-09,day,3,false
          1,2024-02-09,day,1,false
          1,2023-03-31,year,1,false
          1,2023-03-31,year,1,false
          2,2024-03-05,day,1,false
          2,2024-03-06,day,1,false
      - input: ref('int_businesses')
        rows: [{business_key: 1, business_id: a}, {business_key: 2, business_id: b}]
      - input: ref('int_subjects')
        rows: [{subject_key: 1, subject_name: Zumi}, {subject_key: 2, subject_name: Orbo}]
      - input: ref('int_as_of')
        rows: [{as_of: 2024-03-31}]
      - {input: ref('int_alerts__raised'), rows: []}
      - {input: ref('rpt_unusual_activity'), rows: []}
    expect:
      rows:
        - month: 2024-03-01
          message: Zumi has not answered 2 of its 4 reviews of one or two stars from Mar 2024.
