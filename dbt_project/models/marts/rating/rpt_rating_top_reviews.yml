models:
  - name: rpt_rating_top_reviews
    description: The three reviews that weigh most in each business's rating.
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: weight_rank
        data_type: bigint
        description: 1 for the heaviest.
      - name: review_id
        data_type: string
        description: '{{ doc("review_id") }}'
      - name: reviewed_at
        data_type: timestamp
        description: When the review was written.
      - name: stars
        data_type: double
        description: The reviewer's stars. Null for text without stars.
      - name: adjusted_stars
        data_type: double
        description: '{{ doc("adjusted_stars") }}'
      - name: weight_share
        data_type: double
        description: '{{ doc("weight_share") }}'
      - name: excerpt
        data_type: string
        description: '{{ doc("excerpt") }}'
