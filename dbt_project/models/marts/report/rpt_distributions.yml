models:
  - name: rpt_distributions
    description: >-
      Histograms of what goes into the ratings and what comes out, as in Reddy et al.'s figure 5.
      One row per measure and bin that is not empty.
    data_tests:
      - unique_key:
          arguments: {columns: [measure, bin_start]}
    columns:
      - name: measure
        data_type: string
        description: stars, polarity, quality, elite_share, mean_stars, formula_stars or rating.
      - name: population
        data_type: string
        description: What is counted, which is reviews, users or businesses.
      - name: bin_start
        data_type: double
        description: The lowest value in the bin.
      - name: bin_end
        data_type: double
        description: Where the next bin starts. The last bin of a range includes it.
      - name: row_count
        data_type: bigint
        description: The number whose value is in the bin.
      - name: share
        data_type: double
        description: row_count over the number that have the measure.

unit_tests:
  - name: bins_start_at_their_edge_and_the_last_includes_the_top
    model: rpt_distributions
    given:
      - input: ref('int_reviews__ranked')
        rows: [{polarity: -1}, {polarity: 0.2}, {polarity: 0.95}, {polarity: 1}, {polarity: null}]
      - input: ref('int_users')
        rows: [{elite_share: 0.3}]
      - input: ref('fct_business_ratings')
        rows: []
    expect:
      rows:
        - {measure: polarity, bin_start: -1, bin_end: -0.9, row_count: 1, share: 0.25}
        - {measure: polarity, bin_start: 0.2, bin_end: 0.3, row_count: 1, share: 0.25}
        - {measure: polarity, bin_start: 0.9, bin_end: 1, row_count: 2, share: 0.5}
        - {measure: elite_share, bin_start: 0.3, bin_end: 0.4, row_count: 1, share: 1}
