-- Up to 8,000 training, 1,000 validation and 1,000 test reviews of each segment. A text counts
-- once, and its split is the same in every dataset, so no model is tested on a text it has seen.

with reviews as (

    select * from {{ ref('int_reviews__in_scope') }}

),

distinct_texts as (

    select min(review_key) as review_key
    from reviews
    where text is not null and stars is not null
    group by {{ stable_key('text') }}

),

splits as (

    select
        review_key,
        reviews.segment,
        case review_key
        % 10 when 0 then 'test' when 1 then 'validation' else 'training' end as split
    from distinct_texts
    inner join reviews using (review_key)

),

sampled as (

    select * from {{ near_lowest_keys('splits', 8000, within='segment || split') }}
    qualify
        row_number() over (partition by segment, split order by review_key)
        <= case split when 'training' then 8000 else 1000 end

)

select
    sampled.*,
    reviews.stars,
    reviews.text
from sampled
inner join reviews using (review_key)
