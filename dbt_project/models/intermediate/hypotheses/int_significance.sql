-- Each p-value with its q-value: Benjamini and Hochberg's correction within the family.
with p_values as (

    select * from {{ ref('int_p_values') }}

),

scaled as (

    select
        *,
        p_value / cume_dist() over (partition by family order by p_value) as scaled_p_value
    from p_values

)

select
    family,
    test_key,
    p_value,
    min(scaled_p_value) over (partition by family order by p_value desc) as q_value,
    t_critical
from scaled
