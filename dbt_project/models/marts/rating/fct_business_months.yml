models:
  - name: fct_business_months
    description: One row per business and month in which it was reviewed.
    data_tests:
      - unique_key:
          arguments: {columns: [business_id, month]}
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: month
        data_type: date
        description: The first day of the month.
      - name: review_count
        data_type: bigint
        description: The month's reviews.
      - name: mean_stars
        data_type: double
        description: The plain mean of their stars.
      - name: low_star_share
        data_type: double
        description: The share of those with stars that gave two or fewer.
      - name: rating
        data_type: double
        description: >-
          The rating at the month's end, from the reviews until then, with today's parameters and
          prior.
      - name: is_partial
        data_type: boolean
        description: Whether the as-of date falls before the month's last day.
      - name: reply_rate
        data_type: double
        description: The share of them that the owner answered. Null if the data has no replies.
      - name: food_score
        data_type: double
        description: Praise as a share of the month's opinions on food, if any.
      - name: service_score
        data_type: double
        description: Praise as a share of the month's opinions on service, if any.
      - name: ambience_score
        data_type: double
        description: Praise as a share of the month's opinions on ambience, if any.
      - name: price_score
        data_type: double
        description: Praise as a share of the month's opinions on price, if any.
      - name: wait_score
        data_type: double
        description: Praise as a share of the month's opinions on wait, if any.
      - name: cleanliness_score
        data_type: double
        description: Praise as a share of the month's opinions on cleanliness, if any.
      - name: rooms_score
        data_type: double
        description: Praise as a share of the month's opinions on rooms, if any.
      - name: equipment_score
        data_type: double
        description: Praise as a share of the month's opinions on equipment, if any.
      - name: workmanship_score
        data_type: double
        description: Praise as a share of the month's opinions on workmanship, if any.
      - name: most_praised
        data_type: string
        description: The aspect, of all, that the most reviews praised.
      - name: most_criticized
        data_type: string
        description: The aspect, of all, that the most reviews complained about.
      - name: most_criticized_count
        data_type: bigint
        description: How many reviews did.

unit_tests:
  - name: the_reply_rate_is_by_month_and_zero_where_others_have_replies
    model: fct_business_months
    given:
      - input: ref('int_business_months')
        rows:
          - {business_key: 1, month: "2020-01-01", review_count: 4}
          - {business_key: 1, month: "2020-02-01", review_count: 1}
      - input: ref('int_businesses')
        rows: [{business_key: 1}]
      - input: ref('int_reviews__scored')
        rows:
          - {business_key: 1, reviewed_on: "2020-01-31", stars: 1, has_owner_reply: true}
          - {business_key: 1, reviewed_on: "2020-02-01", stars: 1, has_owner_reply: false}
      - input: ref('int_business_aspects')
        rows: []
      - input: ref('int_reviews__mentions')
        rows: []
      - input: ref('int_aspect_terms')
        rows: []
    expect:
      rows: [{month: "2020-01-01", reply_rate: 0.25}, {month: "2020-02-01", reply_rate: 0}]
