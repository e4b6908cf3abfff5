models:
  - name: int_polarity_groups
    description: One row per state or region, and unit, with its mean polarity.
  - name: int_polarity_anova
    description: One F statistic per kind of place and unit of observation.
  - name: int_polarity_pairs
    description: One Welch statistic per pair of places and unit of observation.
  - name: int_polarity_regression__sums
    description: The regression's cross-products, in a row for held-out reviews and one for the rest.
  - name: int_polarity_regression
    description: One row per term that the regression can estimate.
  - name: int_business_trends
    description: One line of stars against date per business with enough reviews.
  - name: int_review_foresight__moments
    description: One row per test, side and business, of stars against the next year's mean.
  - name: int_review_foresight
    description: One difference, with its standard error, per test and measure.
  - name: int_f_statistics
    description: One F statistic, with its degrees of freedom, per family and test key.
  - name: int_p_values
    description: One p-value and critical value per family and test key.
  - name: int_significance
    description: One p-value, q-value and critical value per family and test key.
