unit_tests:
  - name: a_reviewer_is_judged_by_other_reviews_and_the_past_reads_the_early_model
    model: int_reviews__as_known
    given:
      - input: ref('int_reviews__evidence')
        format: csv
        rows: |
          review_key,business_key,user_key,reviewed_on,stars,text_stars,early_text_stars
          1,1,7,2020-12-31,2,3,2.5
          2,1,,2021-01-01,,4,1
          3,1,,2021-01-02,,,
      - input: ref('int_businesses__as_known')
        format: csv
        rows: |
          rated_on,business_key,is_now,typical_stars,usual_text_gap
          2021-01-01,1,false,4,0
          2022-01-01,1,true,4,0.25
      - input: ref('int_reviewers__as_known')
        rows: [{rated_on: "2022-01-01", user_key: 7, review_count: 2, stars_below: 4.5}]
    expect:
      # The other review was 4.5 - 2 stars below, and four fair ones are imagined.
      format: csv
      rows: |
        rated_on,review_key,base_stars,text_gap,harshness,experience
        2021-01-01,1,2,0.5,0,0
        2022-01-01,1,2,0.75,0.5,0.5
        2022-01-01,2,4,0,0,0
        2022-01-01,3,,0,0,0

  - name: corrections_count_half_at_twenty_reviews_a_year
    model: int_reviews__weighted
    given:
      - input: ref('int_reviews__as_known')
        format: csv
        rows: |
          rated_on,review_key,pace,base_stars,age,text_gap,harshness
          2022-01-01,1,0,3,1.5,1,0.25
          2022-01-01,2,20,3,1.5,1,0.25
      - input: ref('int_rating_scenarios')
        rows: [{rated_on: "2022-01-01", yearly_drift: -0.125, text_share: 0.5, harshness_share: 1}]
    expect:
      format: csv
      rows: |
        review_key,stars_after_recency,stars_after_text,adjusted_stars
        1,2.75,3.25,3.5
        2,2.875,3.125,3.25

  - name: a_branch_leans_on_its_chain_and_a_lone_business_does_not
    model: int_businesses__rated
    given:
      - input: ref('int_businesses__summed')
        format: csv
        rows: |
          scenario,business_key,review_weight,weighted_stars
          now,1,1,4.375
          now,2,1,4.375
          now,3,1,2.5
      - input: ref('int_rating_scenarios')
        format: csv
        rows: |
          scenario,rated_on,prior_reviews,reversion,lookalike_pull,length_pull
          now,2022-01-01,1,0,0,0
      - input: ref('int_businesses__as_known')
        format: csv
        rows: |
          rated_on,business_key,chain,lookalike_shift,extra_length
          2022-01-01,1,a,0,0
          2022-01-01,2,a,0,0
          2022-01-01,3,b,0,0
    expect:
      # Together they average 3.75. The other branch is 0.625 above, and counts 0.5 against 2.
      rows:
        - {business_key: 1, prior_stars: 3.875, rating: 4.125}
        - {business_key: 2, prior_stars: 3.875, rating: 4.125}
        - {business_key: 3, prior_stars: 3.75, rating: 3.125}
