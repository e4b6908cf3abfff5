-- A business's most positive and most negative reviews, by what their words say. A review whose
-- own stars disagree is left out: its words have been misread, or are meant in irony.
{% set review_count = 3 %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

leaning as (

    select
        review_key,
        business_key,
        text_stars,
        if(text_stars > 3, 'positive', 'negative') as kind
    from reviews
    where text_basis != 'base_rate' and coalesce((stars > 3) = (text_stars > 3), true)

)

select
    business_key,
    review_key,
    kind,
    text_stars,
    row_number() over (
        partition by business_key, kind
        order by round(abs(text_stars - 3), 6) desc, review_key asc
    ) as review_rank
from leaning
qualify review_rank <= {{ review_count }}
