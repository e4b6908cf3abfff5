models:
  - name: rpt_stray_dates
    description: >-
      One row per review left out because its date lies far beyond all the others. Empty if the var
      as_of is set.
    columns:
      - name: review_id
        data_type: string
        description: '{{ doc("review_id") }}'
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: reviewed_at
        data_type: timestamp
        description: The date that the review bears.
      - name: as_of
        data_type: date
        description: The day on which the other reviews end, and as of which everything is rated.
