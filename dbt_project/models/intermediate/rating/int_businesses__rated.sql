-- Each business's rating and its 90% interval, now and at the backtest's cuts.
with ratings as (

    {{ rate_businesses(
        ref('int_businesses__summed'), ref('int_businesses__as_known'), ref('int_rating_scenarios')
    ) }}

)

select
    *,
    {{ within_scale('rating - ' ~ margin_of_error('forecast_variance')) }} as rating_low,
    {{ within_scale('rating + ' ~ margin_of_error('forecast_variance')) }} as rating_high
from ratings
