select
    history,
    mse,
    method,
    business_count,
    noise_mse,
    mse_gain,
    rank_correlation,
    coverage,
    verdict
from rpt_rating_backtest
where cut_on is null
