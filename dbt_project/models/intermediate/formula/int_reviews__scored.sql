-- Everything measured about a review, without its text. Quality is the sum of three percentiles:
-- length and engagement within the business's state, and the reviewer's trust.
with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

text_scores as (

    select * from {{ ref('int_reviews__text_scores') }}

),

users as (

    select * from {{ ref('int_users') }}

),

as_of as (

    select * from {{ ref('int_as_of') }}

),

measured as (

    select
        text_scores.review_key,
        text_scores.polarity,
        text_scores.subjectivity,
        text_scores.word_count,
        text_scores.nb_stars,
        text_scores.global_nb_stars,
        text_scores.predicted_stars,
        text_scores.text_stars,
        text_scores.text_basis,
        text_scores.early_text_stars,
        text_scores.lookalike_shift,
        text_scores.early_lookalike_shift,
        reviews.business_key,
        reviews.user_key,
        reviews.reviewed_at,
        reviews.stars,
        reviews.useful,
        reviews.funny,
        reviews.cool,
        reviews.owner_reply is not null as has_owner_reply,
        coalesce(reviews.state, '') as ranking_state,
        -- A source may count only some kinds of vote.
        case
            when coalesce(reviews.useful, reviews.funny, reviews.cool) is not null
                then coalesce(reviews.useful, 0) + coalesce(reviews.funny, 0)
                    + coalesce(reviews.cool, 0)
        end as engagement
    from reviews
    inner join text_scores using (review_key)

),

length_ranks as (

    {{ percent_ranks('measured', 'word_count', within='ranking_state') }}

),

engagement_ranks as (

    {{ percent_ranks('measured', 'engagement', within='ranking_state') }}

),

ranked as (

    select
        {{ broadcast(['length_ranks', 'engagement_ranks']) }}
        measured.*,
        coalesce(length_ranks.percentile, 0.5) as length_percentile,
        coalesce(engagement_ranks.percentile, 0.5) as engagement_percentile,
        coalesce(users.trust_percentile, 0.5) as trust_percentile
    from measured
    left join length_ranks using (ranking_state, word_count)
    left join engagement_ranks using (ranking_state, engagement)
    left join users using (user_key)

)

select
    ranked.*,
    ranked.length_percentile + ranked.engagement_percentile + ranked.trust_percentile as quality,
    {{ recency_bucket('ranked.reviewed_at', 'as_of.as_of') }} as recency_bucket
from ranked
cross join as_of
