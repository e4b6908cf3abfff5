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
