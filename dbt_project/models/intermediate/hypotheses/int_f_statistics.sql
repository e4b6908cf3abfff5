-- Every test as an F statistic. A two-sided t test is the F test of t squared, with one model df.
{{ config(materialized='view') }}

{% for tests in [
    ref('int_polarity_anova'),
    ref('int_polarity_pairs'),
    ref('int_business_trends'),
    ref('int_review_foresight'),
] %}
    select
        family,
        test_key,
        f_statistic,
        cast(model_df as double) as model_df,
        cast(residual_df as double) as residual_df
    from {{ tests }}
    {{ 'union all' if not loop.last }}
{% endfor %}
