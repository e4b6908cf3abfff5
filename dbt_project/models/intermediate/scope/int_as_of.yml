models:
  - name: int_as_of
    description: One row, with the day as of which everything is rated, and whether strays follow.

unit_tests:
  - name: as_of_is_the_newest_reviews_day
    model: int_as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('stg_reviews')
        rows: [{reviewed_at: "2020-03-01 23:59:59"}, {reviewed_at: "2019-01-01"}]
    expect:
      rows: [{as_of: "2020-03-01"}]

  - name: stray_late_dates_are_ignored
    model: int_as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('stg_reviews')
        format: sql
        rows: |
          select date '2020-01-01' + cast(id as integer) as reviewed_at from range(366) as days (id)
          union all select date '2021-03-01'
          union all select date '2026-01-01'
    expect:
      rows: [{as_of: "2020-12-31", has_strays: true}]

  - name: more_than_one_review_in_a_hundred_is_no_stray
    model: int_as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('stg_reviews')
        format: sql
        rows: |
          select date '2020-01-01' + cast(id as integer) as reviewed_at from range(366) as days (id)
          union all select date '2026-01-01' from range(4)
    expect:
      rows: [{as_of: "2026-01-01", has_strays: false}]

  - name: the_first_review_of_a_new_season_is_no_stray
    model: int_as_of
    overrides: {vars: {as_of: null}}
    given:
      - input: ref('stg_reviews')
        format: sql
        rows: |
          select date '2020-01-01' + cast(id as integer) as reviewed_at from range(366) as days (id)
          where id not between 100 and 240
          union all select date '2021-06-01'
    expect:
      rows: [{as_of: "2021-06-01", has_strays: false}]
