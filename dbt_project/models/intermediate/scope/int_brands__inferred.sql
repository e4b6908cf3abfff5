-- The businesses whose names show them to be branches of a chain. Each opening of a name, of one
-- word, two and so on, is a candidate. A business attests a candidate if the rest of its name is
-- only a branch's label. A missed chain is better than a false one.
{% set max_words = 8 %}
{% set min_plain_branches = 3 %}
{% set min_large_chain = 5 %}
{% set dangling = '(^| )(the|of|and|at|in|on|for|by|de|la|le|el)$' %}
{% set label = ' *(?:[-–—|:] | [-–—|]|[(（#]).*$' %}
{% set place_links = '^(?:(?:of|at|in|north|south|east|west|downtown|store|no)(?: |$))+' %}

with businesses as (

    select * from {{ ref('int_businesses__described') }}

),

common_words as (

    select * from {{ ref('int_brands__common_words') }}

),

towns as (

    select distinct {{ plain_words('city') }} as town from businesses

),

-- "Crunch Fitness - Brandon", "Quiktrip #467" and "Forno Blu (Centro)" lose their labels.
stems as (

    select
        business_key,
        segment,
        category,
        trim({{ replace_all(replace_all('name', label, ''), ' +', ' ') }}) as stem
    from businesses

),

openings as (

    {% for length in range(max_words) %}
        select
            *,
            regexp_extract(stem, '^[^ ]+( [^ ]+){{ "{%d}" % length }}', 0) as opening
        from stems
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

spelled as (

    select
        business_key,
        segment,
        category,
        {{ replace_all('opening', '[,;]$', '') }} as opening,
        {{ plain_words('opening') }} as words,
        {{ plain_words('substring(stem, length(opening) + 1)') }} as rest
    from openings
    where opening != ''

),

candidates as (

    select
        *,
        {{ spelling_key('words') }} as brand_key,
        contains({{ replace_all('words', '^the ', '') }}, ' ') as is_phrase,
        {{ replace_all('rest', place_links, '') }} as rest_place
    from spelled
    where words != '' and (rest = '' or regexp_extract(words, '{{ dangling }}', 0) = '')

),

-- Most openings are one business's alone.
shared as (

    select
        candidates.*,
        candidates.rest = '' or (
            candidates.is_phrase
            and (towns.town is not null or regexp_extract(candidates.rest_place, '[^0-9]', 0) = '')
        ) as attests
    from candidates
    left join towns on candidates.rest_place = towns.town
    qualify count(*) over (partition by candidates.brand_key) > 1

),

{% for part in ['words', 'rest'] %}
    kinds_of_{{ part }} as (

        select
            listed.{{ part }},
            bool_or(common_words.word_key is null and length(listed.word) > 1) as has_rare_word,
            coalesce(bool_or(common_words.is_trade), false) as has_trade_word
        from (
            select
                {{ part }},
                {{ explode("regexp_extract_all(" ~ part ~ ", '[^ ]+', 0)") }} as word
            from (select distinct {{ part }} from shared) as texts
        ) as listed
        left join common_words on {{ spelling_key('listed.word') }} = common_words.word_key
        group by all

    ),
{% endfor %}

tallies as (

    select
        shared.segment,
        shared.brand_key,
        count(*) as opener_count,
        count(*) filter (where shared.rest = '') as whole_count,
        count(*) filter (where shared.attests) as attested_count,
        count(*) filter (where kinds_of_rest.has_trade_word is not true) as labelled_count,
        bool_and(shared.is_phrase) as is_phrase,
        bool_or(kinds_of_words.has_rare_word) as is_distinctive,
        bool_or(kinds_of_words.has_trade_word) as names_a_trade,
        count(distinct shared.category) = 1 as has_one_category
    from shared
    inner join kinds_of_words using (words)
    left join kinds_of_rest using (rest)
    group by all

),

chains as (

    select
        *,
        is_distinctive and (is_phrase or 2 * whole_count > opener_count) as takes_any_ending
    from tallies
    -- Two "Gold's Gym" are a chain. Two "China Garden" are a coincidence.
    where (is_distinctive and attested_count >= 2)
        or whole_count >= {{ min_plain_branches }}
        -- "Zumi Fitness Harbour", "Zumi Fitness Old Mill" and "Zumi Fitness Eastgate".
        or (
            is_distinctive and is_phrase and names_a_trade and has_one_category
            and labelled_count = opener_count and opener_count >= {{ min_plain_branches }}
        )

),

-- A large chain keeps the odd branch that is listed under another segment.
branches as (

    select shared.*
    from shared
    inner join chains using (brand_key)
    where case
            when shared.segment = chains.segment then shared.attests or chains.takes_any_ending
            else shared.rest = '' and chains.whole_count >= {{ min_large_chain }}
        end
    qualify row_number() over (partition by shared.business_key order by length(shared.opening)) = 1

)

select
    business_key,
    opening as brand
from branches
qualify count(*) over (partition by brand_key) > 1
