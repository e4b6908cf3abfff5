-- The words that cannot tell one brand from another: those of trades and towns, the stock words of
-- shop signs, and any that many unlike names use.
{% set min_unlike_names = 5 %}
{% set stock_words = {
    'place': [
        'airport', 'at', 'beach', 'central', 'city', 'downtown', 'east', 'in', 'main', 'midtown',
        'new', 'north', 'of', 'old', 'park', 'south', 'st', 'street', 'town', 'uptown', 'west',
    ],
    'trade': [
        'and', 'best', 'center', 'centre', 'china', 'club', 'co', 'company', 'corner', 'de',
        'dragon', 'el', 'express', 'family', 'for', 'garden', 'golden', 'grand', 'great', 'house',
        'kitchen', 'la', 'le', 'little', 'lucky', 'palace', 'plaza', 'royal', 'the', 'village',
    ],
} %}

with businesses as (

    select * from {{ ref('int_businesses__described') }}

),

categories as (

    select * from {{ ref('int_categories') }}

),

restaurant_categories as (

    select * from {{ ref('int_restaurant_categories') }}

),

segment_terms as (

    select * from {{ ref('int_segment_terms') }}

),

phrases as (

    {{ pairs(stock_words, 'kind', 'phrase') }}
    {% for kind, phrase, relation in [
        ('trade', 'category', 'categories'),
        ('trade', 'category', 'restaurant_categories'),
        ('trade', 'term', 'segment_terms'),
        ('place', 'city', 'businesses'),
    ] %}
        union distinct
        select
            '{{ kind }}' as kind,
            {{ phrase }} as phrase
        from {{ relation }}
    {% endfor %}

),

listed_words as (

    select
        kind,
        {{ explode("regexp_extract_all(" ~ plain_words('phrase') ~ ", '[^ ]+', 0)") }} as word
    from phrases

),

plain_names as (

    select {{ plain_words('name') }} as words from businesses

),

-- A chain's branches all open with the same two words, and so count once.
name_words as (

    select
        regexp_extract(words, '^[^ ]+( [^ ]+)?', 0) as opening,
        {{ explode("regexp_extract_all(words, '[^ ]+', 0)") }} as word
    from plain_names

),

common_words as (

    select * from listed_words

    union all

    select
        'frequent' as kind,
        word
    from name_words
    group by word
    having count(distinct opening) >= {{ min_unlike_names }}

)

select
    {{ spelling_key('word') }} as word_key,
    bool_or(kind = 'trade') and not bool_or(kind = 'place') as is_trade
from common_words
group by all
