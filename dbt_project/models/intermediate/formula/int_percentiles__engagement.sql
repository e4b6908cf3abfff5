-- Where a review's engagement stands among the reviews of its business's state.
{{ percent_ranks(ref('int_reviews__scored'), 'engagement', within='ranking_state') }}
