-- How each method did, and whether that is more than chance. A few businesses get no shares.
{% set fewest_businesses = 10 %}

with scores as (

    select * from {{ ref('int_backtest_scores') }}

),

-- A score counts in its own cut and in the pool, and with its own history and in all.
grouped as (

    select
        case when not pools.is_pooled then scores.cut_on end as cut_on,
        case
            when histories.is_pooled then 'all'
            when scores.earlier_count < 5 then '1-4'
            when scores.earlier_count < 20 then '5-19'
            when scores.earlier_count < 100 then '20-99'
            else '100+'
        end as history,
        scores.method,
        scores.business_key,
        round(scores.score, 9) as score,
        round(scores.later_mean, 9) as later_mean,
        scores.noise,
        scores.squared_error,
        scores.plain_error,
        scores.is_covered
    from scores
    cross join (values (true), (false)) as pools (is_pooled)
    cross join (values (true), (false)) as histories (is_pooled)

),

-- Ties share the mean of their ranks.
ranked as (

    select
        {% for measure in ['score', 'later_mean'] %}
            rank() over (partition by cut_on, history, method order by {{ measure }})
            + count(*) over (partition by cut_on, history, method, {{ measure }}) / 2
                as {{ measure }}_rank,
        {% endfor %}
        *
    from grouped

),

measured as (

    select
        cut_on,
        history,
        method,
        count(*) as business_count,
        {{ weighted_mean('squared_error', 1) }} as mse,
        {{ weighted_mean('plain_error', 1) }} as plain_mse,
        {{ weighted_mean('noise', 1) }} as noise_mse,
        round(
            covar_pop(score_rank, later_mean_rank)
            / nullif(stddev_pop(score_rank) * stddev_pop(later_mean_rank), 0),
            6
        ) as rank_correlation,
        avg(cast(is_covered as integer)) as coverage
    from ranked
    group by all

),

-- A business's errors at several cuts are alike, so the business is the unit of chance.
by_business as (

    select
        cut_on,
        history,
        method,
        business_key,
        {{ exact_sum('squared_error') }} as squared_error,
        {{ exact_sum('plain_error') }} as plain_error
    from grouped
    group by all

),

shares as (

    select
        {% for error in ['squared_error', 'plain_error'] %}
            {{ error }} / nullif(cast(
                sum({{ summable(error) }}) over (partition by cut_on, history, method) as double
            ), 0) as {{ error }}_share,
        {% endfor %}
        cut_on,
        history,
        method
    from by_business

),

-- The delta method's 95% margin for the log of the ratio of errors. The factor is Student's t, to
-- within 1% from ten businesses on.
margins as (

    select
        cut_on,
        history,
        method,
        count(*) >= {{ fewest_businesses }} as is_enough,
        count(*) as distinct_count,
        (1.96 + 2.7e0 / nullif(count(*) - 1, 0)) * sqrt(
            {{ exact_sum('power(squared_error_share - plain_error_share, 2)') }}
            * count(*) / nullif(count(*) - 1, 0)
        ) as margin
    from shares
    group by all

),

compared as (

    select
        measured.*,
        margins.is_enough,
        margins.distinct_count,
        case when margins.is_enough then measured.mse / nullif(measured.plain_mse, 0) end as ratio,
        1 - ratio * exp(margins.margin) as mse_gain_low,
        1 - ratio / exp(margins.margin) as mse_gain_high,
        case
            when measured.mse is null or measured.method = 'plain mean' then null
            when not margins.is_enough then 'too few'
            when mse_gain_low > 0 then 'better'
            when mse_gain_high < 0 then 'worse'
            else 'unclear'
        end as outcome
    from measured
    inner join margins
        on measured.cut_on is not distinct from margins.cut_on
            and measured.history = margins.history
            and measured.method = margins.method

)

select
    cut_on,
    history,
    method,
    business_count,
    mse,
    noise_mse,
    1 - ratio as mse_gain,
    mse_gain_low,
    mse_gain_high,
    case
        when is_enough and plain_mse > noise_mse then (plain_mse - mse) / (plain_mse - noise_mse)
    end as excess_gain,
    case when is_enough then rank_correlation end as rank_correlation,
    case when is_enough then coverage end as coverage,
    outcome,
    case outcome
        when 'too few'
            then 'Too few to tell: ' || distinct_count
                || case when distinct_count = 1 then ' business' else ' businesses' end
                || ' could be judged, and it takes {{ fewest_businesses }}.'
        when 'better' then 'Better than the plain mean'
        when 'worse' then 'Worse than the plain mean'
        when 'unclear' then 'Not clearly better or worse than the plain mean'
    end
    || coalesce(
        ' on ' || distinct_count || ' businesses: ' || {{ decimals('100 * abs(1 - ratio)', 0) }}
        || case when ratio > 1 then '% more' else '% less' end
        || ' squared error (95% interval of the gain: ' || {{ decimals('100 * mse_gain_low', 0) }}
        || '% to ' || {{ decimals('100 * mse_gain_high', 0) }} || '%).',
        case when outcome = 'too few' then '' else '.' end
    ) as verdict
from compared
