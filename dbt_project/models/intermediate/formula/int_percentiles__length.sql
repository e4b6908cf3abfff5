-- Where a review's length stands among the reviews of its business's state.
{{ percent_ranks(ref('int_reviews__scored'), 'word_count', within='ranking_state') }}
