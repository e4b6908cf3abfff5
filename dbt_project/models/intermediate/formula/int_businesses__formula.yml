models:
  - name: int_businesses__formula
    description: One row per business with a review in English, with Reddy et al.'s score.

unit_tests:
  - name: an_older_review_counts_less_and_one_without_text_not_at_all
    model: int_businesses__formula
    given:
      - input: ref('int_reviews__ranked')
        format: csv
        rows: |
          business_key,polarity,quality,recency_bucket
          1,0.5,2,1
          1,-0.25,1,4
          1,,3,1
          2,0.25,1,8
          3,,1,1
    expect:
      # (10 - 2.5 / 4) / (1 + 1 / 4); one review's age cancels out; two businesses are too few.
      rows:
        - {business_key: 1, formula_score: 7.5, formula_stars: null}
        - {business_key: 2, formula_score: 2.5, formula_stars: null}

  - name: reviews_in_other_languages_take_no_part
    model: int_businesses__formula
    given:
      - input: ref('int_reviews__ranked')
        format: csv
        rows: |
          business_key,language,polarity,quality,recency_bucket
          1,en,0.5,2,1
          1,fr,,1,1
          2,fr,,1,1
          2,,0,1,1
    expect:
      rows:
        - {business_key: 1, formula_score: 10, formula_quality: 2}
