-- Reviews in a cluster of near-identical texts. Texts that share a band are compared with the
-- earliest text in that band, never with each other, so the work grows in line with the reviews.
-- At each business the earliest copy counts, and the others are repeats.
{% set max_differing_bits = 10 %}
{% set fewest_words_across_businesses = 20 %}

with fingerprints as (

    select
        review_key,
        business_key,
        reviewed_on,
        fingerprint,
        -- Strangers write the same short text by chance, but seldom of the same business.
        case when word_count < {{ fewest_words_across_businesses }} then business_key end
            as only_within,
        {{ explode('bands') }} as band
    from {{ ref('int_reviews__text_scores') }}

),

shared_bands as (

    select
        *,
        first_value(review_key) over by_date as first_key,
        first_value(fingerprint) over by_date as first_fingerprint
    from fingerprints
    where band in (
            select counted.band from fingerprints as counted
            group by counted.band
            having count(*) > 1
        )
    window by_date as (partition by band, only_within order by reviewed_on, review_key)

),

-- (a | b) - (a & b) is exclusive or, which has no operator common to both engines.
links as (

    select
        review_key,
        business_key,
        first_key,
        dense_rank() over (partition by first_key, business_key order by reviewed_on, review_key)
        > 1 as is_repeat
    from shared_bands
    where bit_count((fingerprint | first_fingerprint) - (fingerprint & first_fingerprint))
        <= {{ max_differing_bits }}

),

leaders as (

    select
        review_key,
        min(first_key) as leader_key
    from links
    group by review_key

),

-- Texts linked to the same text are one cluster, under the earliest leader of any of them.
merged as (

    select
        links.first_key,
        min(leaders.leader_key) as leader_key
    from links
    inner join leaders using (review_key)
    group by links.first_key

)

select
    links.review_key,
    links.business_key,
    min(merged.leader_key) as signal_key,
    bool_or(links.is_repeat) as is_repeat
from links
inner join merged using (first_key)
group by links.review_key, links.business_key
qualify count(*) over (partition by signal_key) > 1
