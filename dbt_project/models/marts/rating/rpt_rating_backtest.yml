models:
  - name: rpt_rating_backtest
    description: >-
      How well each method, given only the reviews before a cut, foretold the mean stars that
      followed, for businesses with five or more later reviews. Empty where the history is too
      short.
    columns:
      - name: cut_on
        data_type: date
        description: The first day whose reviews were hidden. Null for all cuts pooled.
      - name: history
        data_type: string
        description: The businesses' number of earlier reviews, as a range, or all.
      - name: method
        data_type: string
        description: The rating, or one of its rivals.
      - name: business_count
        data_type: bigint
        description: The businesses judged, counted once per cut.
      - name: mse
        data_type: double
        description: Mean squared error, in stars. Null for a method that gives only an order.
      - name: noise_mse
        data_type: double
        description: The part of any method's error that is sampling noise in the later reviews.
      - name: mse_gain
        data_type: double
        description: >-
          The share of the plain mean's error that the method removes. Like every share and
          correlation here, it is null for fewer than ten different businesses.
      - name: mse_gain_low
        data_type: double
        description: The low end of a 95% interval for that share.
      - name: mse_gain_high
        data_type: double
        description: The high end of that interval.
      - name: excess_gain
        data_type: double
        description: The same share, of the error that is not sampling noise.
      - name: rank_correlation
        data_type: double
        description: Spearman's correlation with the later mean.
      - name: coverage
        data_type: double
        description: >-
          How often the rating's 90% interval, widened by the sampling noise, held the later mean.
      - name: outcome
        data_type: string
        description: >-
          How the method compares with the plain mean, by that interval: better, worse, unclear or
          too few. Null for the plain mean, and for a method that gives only an order.
      - name: verdict
        data_type: string
        description: The outcome and its evidence, in a sentence.
