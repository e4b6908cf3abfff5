models:
  - name: int_as_of
    description: One row, with the day as of which everything is rated.

unit_tests:
  - name: as_of_is_the_newest_reviews_day
    model: int_as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('stg_reviews')
        rows: [{reviewed_at: "2020-03-01 23:59:59"}, {reviewed_at: "2019-01-01"}]
    expect:
      rows: [{as_of: "2020-03-01"}]
