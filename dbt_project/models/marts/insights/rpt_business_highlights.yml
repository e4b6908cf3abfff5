models:
  - name: rpt_business_highlights
    description: >-
      One row for each of a business's three most positive and three most negative reviews.
    data_tests:
      - unique_key:
          arguments: {columns: [business_id, kind, review_rank]}
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: kind
        data_type: string
        description: positive or negative.
      - name: review_rank
        data_type: bigint
        description: 1 for the most positive, or most negative.
      - name: review_id
        data_type: string
        description: '{{ doc("review_id") }}'
      - name: reviewed_at
        data_type: timestamp
        description: When the review was written.
      - name: stars
        data_type: double
        description: The review's own stars.
      - name: text_stars
        data_type: double
        description: The stars that its words suggest, by which it is ranked.
      - name: excerpt
        data_type: string
        description: '{{ doc("excerpt") }}'
