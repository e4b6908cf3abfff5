models:
  - name: fct_review_weights
    description: >-
      One row per review with stars or readable text, with what it counts as and how much.
    columns:
      - name: review_id
        data_type: string
        description: '{{ doc("review_id") }}'
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: reviewed_at
        data_type: timestamp
        description: When the review was written.
      - name: stars
        data_type: double
        description: The reviewer's stars. Null for text without stars.
      - name: adjusted_stars
        data_type: double
        description: '{{ doc("adjusted_stars") }}'
      - name: discount
        data_type: double
        description: The share of its weight that the review loses as a copy or in a burst, 0 to 1.
      - name: discount_reason
        data_type: string
        description: Either copy or burst, or null without a discount. Neither is an accusation.
      - name: weight
        data_type: double
        description: About 1 for a new review of usual length, and less as it ages.
      - name: weight_share
        data_type: double
        description: '{{ doc("weight_share") }}'
