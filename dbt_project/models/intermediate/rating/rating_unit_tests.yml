unit_tests:
  - name: the_past_reads_the_backtest_model_and_only_sampled_businesses
    model: int_reviews__dated
    given:
      - input: ref('int_reviews__evidence')
        format: csv
        rows: |
          review_key,business_key,reviewed_on,text_stars,backtest_text_stars
          1,1,2020-12-31,3,2.5
          2,1,2021-01-01,4,1
          3,2,2020-12-31,5,1
      - input: ref('int_businesses')
        rows: [{business_key: 1}, {business_key: 2}]
      - input: ref('int_backtest_businesses')
        rows: [{business_key: 1}]
      - input: ref('int_rating_dates')
        rows:
          - {scenario: now, is_trial: false, rated_on: "2022-01-01"}
          - {scenario: now, is_trial: true, rated_on: "2021-01-01"}
    expect:
      format: csv
      rows: |
        rated_on,review_key,text_stars
        2021-01-01,1,2.5
        2022-01-01,1,3
        2022-01-01,2,4
        2022-01-01,3,5

  - name: dates_known_only_to_the_month_or_year_are_no_burst
    model: int_reviews__discounted
    given:
      - input: ref('int_reviews__dated')
        format: sql
        rows: |
          select
              date '2022-01-01' as rated_on,
              business_key,
              10 * business_key + id as review_key,
              if(id = 0, date '2019-01-20', date '2020-07-01') as reviewed_on,
              date_precision,
              5 as stars,
              5 as text_stars
          from (values (1, 'week'), (2, 'month'), (3, 'year')) as kinds (business_key, date_precision)
          cross join range(6) as numbers (id)
      - input: ref('int_unusual__copies')
        rows: []
    expect:
      rows: [{review_key: 11}, {review_key: 12}, {review_key: 13}, {review_key: 14}, {review_key: 15}]

  - name: text_without_stars_is_calibrated_to_listed_stars
    model: int_businesses__as_known
    given:
      - input: ref('int_reviews__credited')
        format: csv
        rows: |
          rated_on,is_now,business_key,reviewed_on,stars,text_stars,credit
          2022-01-01,true,1,2021-06-01,,3,1
          2022-01-01,true,1,2021-06-01,,4,1
          2022-01-01,true,2,2021-06-01,,2,1
          2022-01-01,true,3,2021-06-01,5,1,1
          2021-07-01,false,1,2021-06-01,,3,1
      - input: ref('int_businesses')
        rows:
          - {business_key: 1, listed_stars: 4.25}
          - {business_key: 2}
          - {business_key: 3, listed_stars: 5}
      - input: ref('int_businesses__typical')
        format: csv
        rows: |
          rated_on,business_key
          2022-01-01,1
          2022-01-01,2
          2022-01-01,3
          2021-07-01,1
    expect:
      format: csv
      rows: |
        is_now,business_key,rating_scale,text_intercept,text_slope
        true,1,listed stars,0.75,1
        true,2,listed stars,0.75,1
        true,3,stars,0,1
        false,1,text,0,1

  - name: a_reviewer_is_judged_by_other_reviews_and_text_stands_in_for_stars
    model: int_reviews__as_known
    given:
      - input: ref('int_reviews__credited')
        format: csv
        rows: |
          rated_on,review_key,business_key,user_key,stars,text_stars
          2022-01-01,1,1,7,2,3
          2022-01-01,2,1,,,3
          2022-01-01,3,1,,,
      - input: ref('int_businesses__as_known')
        format: csv
        rows: |
          rated_on,business_key,typical_stars,usual_text_gap,text_intercept,text_slope
          2022-01-01,1,4,0.25,-0.5,1.5
      - input: ref('int_reviewers__as_known')
        rows: [{rated_on: "2022-01-01", user_key: 7, review_count: 2, stars_below: 4.5}]
    expect:
      # The other review was 4.5 - 2 stars below, and four fair ones are imagined.
      format: csv
      rows: |
        review_key,base_stars,text_gap,harshness
        1,2,0.75,0.5
        2,4,0,0
        3,,0,0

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

  - name: a_branch_leans_on_its_brand_and_a_lone_business_does_not
    model: int_businesses__rated
    given:
      - input: ref('int_businesses__summed')
        format: csv
        rows: |
          scenario,business_key,review_weight,weighted_stars
          now,1,1,4.625
          now,2,1,4.625
          now,3,1,2.875
          now,4,1,2.875
          now,5,1,4.75
          now,6,1,2.75
      - input: ref('int_rating_scenarios')
        format: csv
        rows: |
          scenario,rated_on,prior_reviews,reversion,lookalike_pull,length_pull
          now,2022-01-01,1,0,0,0
      - input: ref('int_businesses__as_known')
        format: csv
        rows: |
          rated_on,business_key,brand,lookalike_shift,extra_length
          2022-01-01,1,a,0,0
          2022-01-01,2,a,0,0
          2022-01-01,3,b,0,0
          2022-01-01,4,b,0,0
          2022-01-01,5,,0,0
          2022-01-01,6,,0,0
    expect:
      # Together they average 3.75. The other branch is 0.875 away, and counts 0.5 against 3.
      rows:
        - {business_key: 1, prior_stars: 3.875, rating: 4.25}
        - {business_key: 2, prior_stars: 3.875, rating: 4.25}
        - {business_key: 3, prior_stars: 3.625, rating: 3.25}
        - {business_key: 4, prior_stars: 3.625, rating: 3.25}
        - {business_key: 5, prior_stars: 3.75, rating: 4.25}
        - {business_key: 6, prior_stars: 3.75, rating: 3.25}
