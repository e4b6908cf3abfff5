models:
  - name: rpt_rating_steps
    description: The steps from each business's plain mean to its rating. They add up exactly.
    data_tests:
      - unique_key:
          arguments: {columns: [business_id, step_number]}
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: step_number
        data_type: integer
        description: The step's place, 0 to 5.
      - name: step
        data_type: string
        description: One of plain mean, copies and bursts, recency, text, reviewers and few reviews.
      - name: change
        data_type: double
        description: The stars that the step adds. Null for the plain mean.
      - name: stars_after
        data_type: double
        description: The running total. After the last step it is the rating.
      - name: reason
        data_type: string
        description: What the step found at this business, in a sentence.
