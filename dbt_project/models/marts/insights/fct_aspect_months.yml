models:
  - name: fct_aspect_months
    description: One row per business, aspect and month in which a review brings the aspect up.
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: aspect
        data_type: string
        description: The topic, as in dim_aspects.
      - name: month
        data_type: date
        description: The first day of the month.
      - name: mention_count
        data_type: bigint
        description: The month's reviews that bring it up.
      - name: complaint_count
        data_type: bigint
        description: Those that complain of it.
      - name: praise_count
        data_type: bigint
        description: Those that praise it.
