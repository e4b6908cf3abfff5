models:
  - name: int_reviews__sampled
    description: One row per review that trains a text model, with a flag for each sample.
  - name: int_reviews__training
    description: One row per sampled review in scope, with its samples, text and text key.
  - name: int_reviews__with_folds
    description: One row per review in scope, as the scoring pass reads it.
  - name: int_reviews__borrowed_sample
    description: With the var model_from, the other warehouse's int_reviews__sampled.
    config:
      enabled: >-
        {{ ((var('model_from') if target.profile_name == 'starhouse'
             else var('starhouse_model_from', var('starhouse', {}).get('model_from')))
            is not none) | as_bool }}
      meta: &model_from
        model_from: >-
          {{ (var('model_from') if target.profile_name == 'starhouse'
              else var('starhouse_model_from', var('starhouse', {}).get('model_from'))) or '' }}
  - name: int_naive_bayes_model
    description: >-
      One row per segment (null for the global model), fold (5 for the whole sample) and term
      (null for the prior), with its log probability for each number of stars.
    config:
      meta: *model_from
  - name: int_star_model
    description: >-
      One row per fold (5 for the whole sample) with its calibration, then one per term with its
      weights in every fold.
    config:
      meta: *model_from
  - name: int_backtest_star_model
    description: >-
      Like int_star_model, from reviews before the backtest's first cut. It scores only the reviews
      of int_backtest_businesses.
  - name: int_lookalike_sample
    description: The reviews that the lookalike models learn from, one row per review and model.
  - name: int_lookalike_model
    description: One row per model (whole or backtest) and word, with its weight without each fold.
  - name: int_theme_sample
    description: One row per review in which themes are looked for.
  - name: int_aspect_terms
    description: >-
      One row per word or phrase that brings up an aspect, with its origin and kind, and the
      language and segment for which it holds (null for all).
  - name: int_words__vocabulary
    description: One row per word or phrase that can describe a business.
  - name: int_reviews__text_scores
    description: One row per review in scope, with everything that is measured on its text.
    columns:
      - name: review_key
        description: A hash of review_id, so this test is also the key test of fct_reviews.
        data_tests: [unique, not_null]
      - name: business_key
        data_tests:
          - relationships:
              arguments: {to: ref('int_businesses'), field: business_key}

unit_tests:
  - name: samples_are_the_lowest_keys_that_have_text_and_stars
    model: int_reviews__sampled
    overrides:
      vars: {train_rows: 5, nb_train_rows: 2, nb_min_segment_rows: 3, model_from: null}
    given:
      - input: ref('int_backtest_start')
        rows: [{starts_on: 2020-01-01}]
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
        review_key,in_star_sample,in_backtest_sample,in_nb_sample,in_global_nb_sample,in_lookalike_sample,in_backtest_lookalike_sample,in_vocabulary_sample
        1,false,false,false,false,false,false,true
        2,false,false,false,false,true,true,false
        3,true,false,false,true,true,false,true
        4,true,true,false,true,true,true,true
        5,true,false,true,false,true,true,true
        6,true,false,true,false,true,true,true
        7,true,false,false,false,true,true,true
        8,false,false,false,false,true,true,true
