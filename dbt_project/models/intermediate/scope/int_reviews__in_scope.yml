models:
  - name: int_reviews__in_scope
    description: One row per review that this build rates, with its business's segment and state.

unit_tests:
  - name: the_whole_as_of_day_is_in_scope_and_the_next_is_not
    model: int_reviews__in_scope
    given:
      - input: ref('stg_reviews')
        rows:
          - {review_key: 1, business_key: 1, reviewed_at: "2020-03-01 23:59:59"}
          - {review_key: 2, business_key: 1, reviewed_at: "2020-03-02 00:00:00"}
          - {review_key: 3, business_key: 2, reviewed_at: "2020-01-01 00:00:00"}
      - input: ref('int_businesses')
        rows: [{business_key: 1}]
      - input: ref('int_as_of')
        rows: [{as_of: "2020-03-01"}]
    expect:
      rows: [{review_key: 1}]
