-- Each review's weight and adjusted stars, now and at the backtest's cuts.
{{ config(materialized='view') }}

{{ weigh_reviews(ref('int_reviews__as_known'), ref('int_rating_scenarios')) }}
