models:
  - name: int_reviews__evidence
    description: One row per review, with only what the rating may read.
  - name: int_rating_dates
    description: One row per scenario (now, or a cut) and date on which it rates, or runs a trial.
  - name: int_reviews__dated
    description: One row per rating date and earlier review of a business that is rated then.
  - name: int_reviews__discounted
    description: One row per rating date and review that is a copy, or part of a burst.
  - name: int_reviews__credited
    description: One row per row of int_reviews__dated, with its credit from 0 to 1.
  - name: int_businesses__typical
    description: One row per rating date and business with a review before it, with its mean stars.
  - name: int_businesses__as_known
    description: One row per rating date and business that is rated then.
  - name: int_reviewers__as_known
    description: One row per rating date and reviewer who has several reviews.
  - name: int_reviews__as_known
    description: One row per row of int_reviews__credited, with its age and what adjusts its stars.
  - name: int_rating_defaults
    description: One row per parameter, with its starting value, step and range.
  - name: int_rating_trials
    description: One row per trial date, moved parameter and business with two later reviews.
  - name: int_rating_fits
    description: One row per scenario and parameter, with the fitted value.
  - name: int_rating_scenarios
    description: One row per scenario, with its date and a column for each parameter.
  - name: int_reviews__weighted
    description: One row per scenario and review, with its weight and adjusted stars at each step.
  - name: int_businesses__summed
    description: One row per scenario and business, with the sums and means of its weighted reviews.
  - name: int_businesses__rated
    description: One row per scenario and business, with its prior, rating and interval.
  - name: int_businesses__explained
    description: One row per rated business, now, with the steps from its plain mean.
  - name: int_reviews__heaviest
    description: One row per business and each of its three heaviest reviews.
  - name: int_business_months
    description: One row per business and month with a review, with the rating at the month's end.
