-- The earliest cut, or null without one. Text models that serve the backtest learn only from
-- reviews before it.
{{ config(materialized='view') }}

with cuts as (

    select * from {{ ref('int_backtest_cuts') }}

)

select min(cut_on) as starts_on from cuts
