-- A business's most positive and most negative reviews, by what their words say. A review whose
-- own stars disagree is left out: its words have been misread, or are meant in irony.
{% set review_count = 3 %}
{% set excerpt_length = 300 %}

with reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

texts as (

    select * from {{ ref('stg_reviews') }}

),

leaning as (

    select
        review_key,
        business_key,
        text_stars,
        if(text_stars > 3, 'positive', 'negative') as kind
    from reviews
    where text_basis != 'base_rate' and coalesce((stars > 3) = (text_stars > 3), true)

),

chosen as (

    select
        review_key,
        kind,
        text_stars,
        row_number() over (
            partition by business_key, kind
            order by round(abs(text_stars - 3), 6) desc, review_key asc
        ) as review_rank
    from leaning
    qualify review_rank <= {{ review_count }}

)

select
    texts.business_id,
    chosen.kind,
    cast(chosen.review_rank as bigint) as review_rank,
    texts.review_id,
    texts.reviewed_at,
    texts.stars,
    chosen.text_stars,
    case
        when length(texts.text) <= {{ excerpt_length }} then texts.text
        else regexp_replace(substring(texts.text, 1, {{ excerpt_length }}), ' +[^ ]*$', '') || '…'
    end as excerpt
from texts
inner join chosen using (review_key)
