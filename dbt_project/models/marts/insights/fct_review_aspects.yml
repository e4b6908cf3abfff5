models:
  - name: fct_review_aspects
    description: >-
      One row per review and aspect that it brings up: the reviews behind every aspect figure.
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
      - name: aspect
        data_type: string
        description: The topic, such as food, service or price.
      - name: tone
        data_type: string
        description: praise, complaint or neutral, judged on the clauses that bring the aspect up.
      - name: quote
        data_type: string
        description: The clause that shows that tone best.
      - name: is_complaint
        data_type: boolean
        description: Whether the tone is complaint.
      - name: stars
        data_type: double
        description: The review's own stars.
      - name: quote_start
        data_type: integer
        description: The character of the review's text at which the quote starts, from 1.
      - name: quote_length
        data_type: integer
        description: The quote's length in characters.
      - name: quote_merit
        data_type: integer
        description: How well the quote proves the tone, up to 100. At 0 it is not fit to show alone.
