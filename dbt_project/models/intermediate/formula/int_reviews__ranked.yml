models:
  - name: int_percentiles__length
    description: One row per state and word count, with its percentile there.
  - name: int_percentiles__engagement
    description: One row per state and number of votes, with its percentile there.
  - name: int_reviews__ranked
    description: One row per review in scope, with its percentiles, quality and recency bucket.

unit_tests:
  - name: percentiles_are_by_state_with_ties_gaps_and_a_lone_review
    model: int_percentiles__engagement
    given:
      - input: ref('int_reviews__scored')
        format: csv
        rows: |
          ranking_state,engagement
          AZ,3
          AZ,3
          AZ,0
          AZ,
          NV,27
    expect:
      format: csv
      rows: |
        ranking_state,engagement,percentile
        AZ,0,0
        AZ,3,0.5
        NV,27,0

  - name: quality_adds_three_percentiles_and_an_unknown_one_is_a_half
    model: int_reviews__ranked
    given:
      - input: ref('int_reviews__scored')
        format: csv
        rows: |
          review_key,ranking_state,user_key,word_count,engagement
          1,AZ,1,30,3
          2,NV,2,30,3
          3,AZ,,,
      - input: ref('int_percentiles__length')
        rows:
          - {ranking_state: AZ, word_count: 30, percentile: 1}
          - {ranking_state: NV, word_count: 30, percentile: 0}
      - input: ref('int_percentiles__engagement')
        rows:
          - {ranking_state: AZ, engagement: 3, percentile: 0.75}
          - {ranking_state: NV, engagement: 3, percentile: 0.25}
      - input: ref('int_users')
        rows: [{user_key: 1, trust_percentile: 0.125}]
      - input: ref('int_as_of')
        rows: [{as_of: "2021-12-31"}]
    expect:
      format: csv
      rows: |
        review_key,length_percentile,engagement_percentile,trust_percentile,quality
        1,1,0.75,0.125,1.875
        2,0,0.25,0.5,0.75
        3,0.5,0.5,0.5,1.5

  - name: recency_buckets_turn_over_at_183_and_366_calendar_days
    model: int_reviews__ranked
    given:
      - input: ref('int_reviews__scored')
        format: csv
        rows: |
          review_key,reviewed_on
          0,2021-12-31
          182,2021-07-02
          183,2021-07-01
          365,2020-12-31
          366,2020-12-30
      - input: ref('int_percentiles__length')
        rows: []
      - input: ref('int_percentiles__engagement')
        rows: []
      - input: ref('int_users')
        rows: []
      - input: ref('int_as_of')
        rows: [{as_of: "2021-12-31"}]
    expect:
      format: csv
      rows: |
        review_key,recency_bucket
        0,1
        182,1
        183,2
        365,2
        366,3
