-- Each trial beside the figures of the paper's table I.
{{ config(enabled=var('study') in [true, 'true', 'True']) }}

with trials as (

    select * from {{ ref('int_study_trials') }}

),

published as (

    select table_one.* from (
        values
        (1, 0.515, 0.721, 0.869),
        (2, 0.554, 0.724, 0.610),
        (3, 0.534, 0.724, 0.799),
        (4, 0.533, 0.732, 0.777),
        (5, 0.515, 0.722, 0.774),
        (6, 0.542, 0.544, 1.151),
        (7, 0.521, 0.535, 1.120),
        (8, 0.535, 0.559, 1.009),
        (9, 0.589, 0.628, 0.685),
        (10, 0.597, 0.635, 0.667),
        (11, 0.632, 0.635, 0.522),
        (12, 0.548, 0.582, 0.833),
        (13, 0.616, 0.709, 0.563),
        (14, 0.558, 0.672, 0.864)
    ) as table_one (paper_row, accuracy, train_accuracy, mse)

)

select
    coalesce(trials.position, published.paper_row) as position,
    coalesce(trials.part, 'table I') as part,
    published.paper_row,
    trials.procedure,
    trials.algorithm,
    trials.trained_on,
    trials.tested_on,
    trials.split,
    trials.train_rows,
    trials.test_rows,
    trials.accuracy,
    {{ wilson_bound('trials.accuracy', 'trials.test_rows', -1.96) }} as accuracy_low,
    {{ wilson_bound('trials.accuracy', 'trials.test_rows', 1.96) }} as accuracy_high,
    trials.train_accuracy,
    trials.mse,
    {{ paired_gain('trials.net_wins', 'trials.decided', 'trials.test_rows') }},
    cast(published.accuracy as double) as published_accuracy,
    cast(published.train_accuracy as double) as published_train_accuracy,
    cast(published.mse as double) as published_mse,
    case
        when trials.position is null
            then 'Not run: it takes a segment with about 125 different rated texts.'
        when trials.accuracy is null
            then 'Not run: it takes English words, differing stars and reviews to test on.'
        when trials.train_rows < case when published.paper_row <= 6 then 6000 else 8000 end
            then 'The data is smaller than the paper had, so the sets are shrunk in proportion.'
    end as note
from trials
full outer join published on trials.position = published.paper_row
