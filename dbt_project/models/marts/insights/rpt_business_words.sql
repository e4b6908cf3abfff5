-- The terms that describe a business, without telling ones that begin or end with a word of its
-- name or city.
{% set term_count = 10 %}

with terms as (

    select * from {{ ref('int_words__by_business') }}

),

businesses as (

    select
        *,
        ' ' || lower(translate(
            concat_ws(' ', display_name, brand, city), '’,()-', {{ text_literal("'    ") }}
        )) || ' ' as own_words
    from {{ ref('int_businesses') }}

)

select
    businesses.business_id,
    terms.kind,
    cast(row_number() over (
        partition by business_key, terms.kind order by terms.score desc, terms.term asc
    ) as bigint) as term_rank,
    terms.term,
    terms.review_count,
    terms.lift
from terms
inner join businesses using (business_key)
where terms.kind = 'frequent'
    or not (
        contains(businesses.own_words, ' ' || split_part(terms.term, ' ', 1) || ' ')
        or contains(businesses.own_words, ' ' || split_part(terms.term, ' ', -1) || ' ')
    )
qualify term_rank <= {{ term_count }}
