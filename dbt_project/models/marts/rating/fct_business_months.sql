-- A business's month in one row: its stars and rating, what was said of it, and how it replied.
{% set scored_aspects = [
    'food', 'service', 'ambience', 'price', 'wait', 'cleanliness', 'rooms', 'equipment',
    'workmanship'
] %}

with months as (

    select * from {{ ref('int_business_months') }}
    where review_count > 0

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

reviews as (

    select * from {{ ref('int_reviews__scored') }}

),

mentions as (

    select * from {{ ref('int_reviews__mentions') }}

),

suited as (

    select * from {{ ref('int_business_aspects') }}

),

replies as (

    select
        business_key,
        cast(date_trunc('month', reviewed_on) as date) as month,
        count(*) as reply_count
    from reviews
    where has_owner_reply and {{ known_stars() }} is not null
        and date_precision is distinct from 'year'
    group by all

),

-- Numbers are quicker to group by than names.
aspects as (

    select
        aspect,
        cast(row_number() over (order by aspect desc) as smallint) as aspect_number,
        case aspect
            {% for aspect in scored_aspects %}
                when '{{ aspect }}' then {{ loop.index }}
            {% endfor %}
        end as place
    from {{ ref('int_aspect_terms') }}
    group by aspect

),

opinions as (

    select
        business_key,
        cast(date_trunc('month', mentions.reviewed_on) as date) as month,
        aspects.aspect_number,
        aspects.place,
        count(case when mentions.tone > 0 then 1 end) as praise_count,
        count(case when mentions.tone < 0 then 1 end) as complaint_count
    from mentions
    inner join aspects using (aspect)
    semi join suited using (business_key, aspect)
    where mentions.tone != 0 and mentions.is_of_no_month is not true
    group by all

),

said as (

    select
        business_key,
        month,
        {% for aspect in scored_aspects %}
            max(
                if(place = {{ loop.index }}, praise_count / (praise_count + complaint_count), null)
            ) as {{ aspect }}_score,
        {% endfor %}
        -- The count leads and the aspect's number breaks ties, which is quicker than max_by.
        max(nullif(praise_count, 0) * 10000 + aspect_number) % 10000 as praised_number,
        max(nullif(complaint_count, 0) * 10000 + aspect_number) as most_complaints
    from opinions
    group by all

)

select
    businesses.business_id,
    months.month,
    months.review_count,
    months.mean_stars,
    months.low_star_share,
    months.rating,
    months.is_partial,
    case
        when (select count(any_month.month) from replies as any_month) > 0
            then coalesce(replies.reply_count, 0) / months.review_count
    end as reply_rate,
    {% for aspect in scored_aspects %}
        said.{{ aspect }}_score,
    {% endfor %}
    praised.aspect as most_praised,
    criticized.aspect as most_criticized,
    coalesce(cast(floor(said.most_complaints / 10000) as bigint), 0) as most_criticized_count
from months
inner join businesses using (business_key)
left join replies using (business_key, month)
left join said using (business_key, month)
left join aspects as praised on said.praised_number = praised.aspect_number
left join aspects as criticized on said.most_complaints % 10000 = criticized.aspect_number
