exposures:
  - name: explorer
    label: Explorer
    type: dashboard
    description: >-
      The static site that `starhouse report` writes. It also shows the study's marts, where they
      have been built.
    owner: {name: Starhouse}
    depends_on:
      - ref('dim_business_categories')
      - ref('dim_businesses')
      - ref('dim_group_members')
      - ref('fct_aspect_months')
      - ref('fct_business_months')
      - ref('fct_business_ratings')
      - ref('fct_group_months')
      - ref('fct_group_ratings')
      - ref('fct_review_aspects')
      - ref('fct_reviews')
      - ref('rpt_actions')
      - ref('rpt_alerts')
      - ref('rpt_business_aspects')
      - ref('rpt_business_changes')
      - ref('rpt_business_highlights')
      - ref('rpt_business_peers')
      - ref('rpt_business_words')
      - ref('rpt_distributions')
      - ref('rpt_formula_star_shifts')
      - ref('rpt_group_aspects')
      - ref('rpt_group_changes')
      - ref('rpt_group_peers')
      - ref('rpt_hypotheses')
      - ref('rpt_input_files')
      - ref('rpt_model_accuracy')
      - ref('rpt_model_comparisons')
      - ref('rpt_model_confusion')
      - ref('rpt_polarity_groups')
      - ref('rpt_polarity_regression')
      - ref('rpt_rating_backtest')
      - ref('rpt_rating_parameters')
      - ref('rpt_rating_steps')
      - ref('rpt_star_model')
      - ref('rpt_telling_words')
      - ref('rpt_unusual_activity')
      - ref('rpt_unusual_reviews')

  - name: digest
    label: Digest
    type: analysis
    description: The page on one month that `starhouse digest` writes.
    owner: {name: Starhouse}
    depends_on:
      - ref('dim_businesses')
      - ref('dim_group_members')
      - ref('fct_aspect_months')
      - ref('fct_business_months')
      - ref('fct_business_ratings')
      - ref('fct_group_months')
      - ref('fct_group_ratings')
      - ref('fct_review_aspects')
      - ref('fct_reviews')
      - ref('rpt_actions')
      - ref('rpt_alerts')
      - ref('rpt_business_aspects')
      - ref('rpt_business_peers')
      - ref('rpt_group_peers')
      - ref('rpt_input_files')
