models:
  - name: fct_business_ratings
    description: One row per business with a review, with its ratings and ranks.
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
        data_tests: [unique, not_null]
      - name: name
        data_type: string
        description: '{{ doc("business_name") }}'
      - name: display_name
        data_type: string
        description: '{{ doc("display_name") }}'
      - name: review_count
        data_type: bigint
        description: The number of reviews loaded, up to the as-of date.
      - name: discounted_count
        data_type: bigint
        description: How many of them count for less, as copies or in a burst.
      - name: first_reviewed_at
        data_type: timestamp
        description: The start of the day on which the oldest review was written.
      - name: last_reviewed_at
        data_type: timestamp
        description: When the newest review was written.
      - name: as_of
        data_type: date
        description: The day as of which every business is rated.
      - name: mean_stars
        data_type: double
        description: The plain mean of the reviews' stars.
      - name: rating
        data_type: double
        description: >-
          The stars to expect from the next 365 days' reviewers, or a summary of the past if the
          business is closed or stale. Null if no review has stars, or text that a model can read.
      - name: rating_low
        data_type: double
        description: The low end of a 90% interval for that expectation.
      - name: rating_high
        data_type: double
        description: The high end of that interval.
      - name: rating_change
        data_type: double
        description: The rating less the plain mean.
      - name: rating_trend
        data_type: double
        description: >-
          The rating less that of a year before. Null without reviews both before and since then,
          or if the business is closed or stale.
      - name: region_adjusted_rating
        data_type: double
        description: >-
          The rating less its region's habit: what businesses there get above others of their
          category.
      - name: prior_stars
        data_type: double
        description: The stars expected of similar businesses, toward which the rating is drawn.
      - name: prior_share
        data_type: double
        description: The prior's share of the rating, 0 to 1. The rest is the reviews'.
      - name: is_provisional
        data_type: boolean
        description: Whether the rating is mostly prior, or rests on fewer than three reviews.
      - name: is_stale
        data_type: boolean
        description: Whether two years have passed since the last review that counts.
      - name: is_ranked
        data_type: boolean
        description: >-
          Whether the business takes part in ranks and may head a list: its rating is not
          provisional, and it is neither closed nor stale, unless the var include_closed is true.
      - name: status
        data_type: string
        description: The first that holds of closed, stale, provisional and current.
      - name: rating_scale
        data_type: string
        description: >-
          Where the scale comes from: the reviews' stars, or where most have none, the listed stars
          to which the text was calibrated, or else the text alone. One of stars, listed stars and
          text.
      - name: meaning
        data_type: string
        description: What the rating does and does not say, in a sentence or two.
      - name: state_rank
        data_type: bigint
        description: Place by rating_low within the state, if known, among the ranked; 1 is best.
      - name: state_rank_of
        data_type: bigint
        description: How many businesses are ranked in the state.
      - name: city_rank
        data_type: bigint
        description: Place by rating_low within the city, if known, among the ranked; 1 is best.
      - name: city_rank_of
        data_type: bigint
        description: How many businesses are ranked in the city.
      - name: category_rank
        data_type: bigint
        description: Place by rating_low within the category, if known, among the ranked; 1 is best.
      - name: category_rank_of
        data_type: bigint
        description: How many businesses are ranked in the category.
      - name: formula_score
        data_type: double
        description: >-
          Reddy et al.'s score, -30 to 30: ten times polarity, times quality, in a mean weighted by
          recency. Null without any English text.
      - name: formula_stars
        data_type: double
        description: >-
          formula_score scaled from 1 for the lowest to 5 for the highest, so it is relative to the
          other businesses. Null with fewer than 30 businesses.
      - name: formula_polarity
        data_type: double
        description: The reviews' polarity, in a mean with the formula's recency weights.
      - name: formula_quality
        data_type: double
        description: The reviews' quality, in a mean with the formula's recency weights.
