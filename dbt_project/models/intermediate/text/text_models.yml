models:
  - name: int_reviews__sampled
    description: One row per review that trains a text model, with its samples and its fold.
  - name: int_reviews__with_folds
    description: One row per review in scope, as the text models read it.
  - name: int_reviews__lenders_sample
    description: With the var model_from, the other warehouse's int_reviews__sampled.
    config:
      enabled: "{{ (var('model_from') is not none) | as_bool }}"
      meta: &lender {model_from: "{{ var('model_from') or '' }}"}
  - name: int_naive_bayes_model
    description: >-
      One row per segment (null for the global model), fold (5 for the whole sample) and term
      (null for the prior), with its log probability for each number of stars.
    config:
      meta: *lender
  - name: int_star_model
    description: >-
      One row per fold (5 for the whole sample) with its calibration, then one per term with its
      weights in every fold.
    config:
      meta: *lender
  - name: int_early_star_model
    description: Like int_star_model, from reviews before the backtest's first cut.
  - name: int_reviews__text_scores
    description: One row per review in scope, with everything that is measured on its text.

unit_tests:
  - name: samples_are_the_lowest_keys_that_have_text_and_stars
    model: int_reviews__sampled
    overrides:
      vars: {train_rows: 5, nb_train_rows: 2, nb_min_segment_rows: 3}
    given:
      - input: ref('int_backtest_start')
        rows: [{starts_on: 2020-01-01}]
      - input: ref('stg_reviews')
        format: sql
        rows: select review_key, 'a' as text from range(9) as numbers (review_key)
      - input: ref('int_reviews__in_scope')
        format: csv
        rows: |
          review_key,segment,stars,text,reviewed_at
          1,Food,,unrated,2019-01-01
          2,Food,5,,2019-01-01
          3,Pets,5,a,2020-01-01
          4,Pets,5,a,2019-12-31
          5,Food,5,a,2019-01-01
          6,Food,5,a,2019-01-01
          7,Food,5,a,2019-01-01
          8,Food,5,a,2019-01-01
    expect:
      format: csv
      rows: |
        review_key,in_star_sample,in_early_sample,in_nb_sample,in_global_nb_sample
        3,true,false,false,true
        4,true,true,false,true
        5,true,false,true,false
        6,true,false,true,false
        7,true,false,false,false
