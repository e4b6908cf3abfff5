models:
  - name: int_users
    description: One row per user, listed or only reviewing.

unit_tests:
  - name: trust_ties_share_a_rank_and_unknown_users_get_the_middle
    model: int_users
    given:
      - input: ref('stg_users')
        format: csv
        rows: |
          user_key,user_id,useful,review_count
          1,lowest,0,3
          2,tied,1,2
          3,also tied,2,4
          4,higher,3,1
          5,highest,9,1
          6,no reviews,5,0
          7,no votes,,5
      - input: ref('int_reviews__in_scope')
        rows: [{user_key: 8, user_id: unlisted}, {user_key: 1, user_id: lowest}, {user_key: null}]
      - input: ref('int_as_of')
        rows: [{as_of: "2020-01-01"}]
    expect:
      format: csv
      rows: |
        user_key,unlisted_id,trust_percentile
        1,,0
        2,,0.25
        3,,0.25
        4,,0.75
        5,,1
        6,,0.5
        7,,0.5
        8,unlisted,0.5

  - name: elite_share_counts_calendar_years_up_to_the_as_of_year
    model: int_users
    config:
      # The engines have no common way to write a list.
      enabled: "{{ (target.type == 'duckdb' and target.profile_name == 'starhouse') | as_bool }}"
    given:
      - input: ref('stg_users')
        rows:
          - {user_key: 1, joined_on: "2017-12-31", elite_years: "[2019, 2020, 2021]"}
          - {user_key: 2, joined_on: "2020-01-01", elite_years: "[2019, 2020]"}
          - {user_key: 3, elite_years: "[]"}
          - {user_key: 4, joined_on: "2017-01-01"}
      - input: ref('int_reviews__in_scope')
        rows: []
      - input: ref('int_as_of')
        rows: [{as_of: "2020-01-01"}]
    expect:
      rows:
        - {user_key: 1, elite_years: 2, elite_share: 0.5}
        - {user_key: 2, elite_years: 2, elite_share: 1}
        - {user_key: 3, elite_years: 0, elite_share: 0}
        - {user_key: 4, elite_years: null, elite_share: null}
