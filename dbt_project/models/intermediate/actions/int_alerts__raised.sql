-- A test raises an alert if it passes alone, and among all the branches that one reader watches
-- (Benjamini and Hochberg's rule). Staying takes far less evidence than that, so an alert does not
-- come and go: each month after the onset shows its latest test that still holds, and two months
-- in a row without one end the alert.
{% set months = alert_months() %}
{% set max_p_value = 0.0015 %}
{% set discovery_rate = 0.05 %}
{% set max_p_value_to_stay = 0.05 %}

with tests as (

    select * from {{ ref('int_alerts__tests') }}

),

subjects as (

    select * from {{ ref('int_subjects') }}

),

businesses as (

    select * from {{ ref('int_businesses') }}

),

families as (

    select
        subjects.subject_key,
        case
            when subjects.subject_kind = 'brand' then 'brand/' || subjects.subject
            when subjects.is_group then subjects.subject_kind
            when subjects.is_own then 'business'
            else 'business/' || coalesce(businesses.brand, subjects.subject)
        end as family
    from subjects
    left join businesses on subjects.subject_key = businesses.business_key
    -- A group of one would only repeat its business's alerts.
    where not subjects.is_group or subjects.business_count > 1

),

family_sizes as (

    select
        *,
        count(*) over (partition by family) as family_size
    from families

),

ranked as (

    select
        tests.*,
        family_sizes.family,
        {{ discovery_rate }} / family_sizes.family_size * count(*) over (
            partition by family_sizes.family, tests.month_number, tests.aspect is null
            order by tests.p_value
        ) as threshold
    from tests
    inner join family_sizes using (subject_key)

),

passed as (

    select
        *,
        p_value <= {{ max_p_value }} and p_value <= coalesce(
            max(case when p_value <= threshold then p_value end)
                over (partition by family, month_number, aspect is null),
            -1
        ) as passes
    from ranked

),

onsets as (

    select * from passed
    where passes
    qualify coalesce(
            month_number
            - lag(month_number) over (partition by subject_key, aspect order by month_number)
            > {{ months.quiet }},
            true
        )

)

select
    tests.*,
    onsets.month_number + ages.age as alert_month,
    ages.age = 0 as is_new
from onsets
cross join (values ({{ range(months.lasting) | join('), (') }})) as ages (age)
inner join tests
    on onsets.subject_key = tests.subject_key
        and coalesce(onsets.aspect, '') = coalesce(tests.aspect, '')
        and tests.month_number
        between onsets.month_number + greatest(ages.age - 1, 0) and onsets.month_number + ages.age
where tests.plain_p_value <= {{ max_p_value_to_stay }}
qualify row_number() over (
        partition by tests.subject_key, tests.aspect, onsets.month_number + ages.age
        order by tests.month_number desc
    ) = 1
