models:
  - name: int_backtest_cuts
    description: One row per cut, with the first day after its horizon.
  - name: int_backtest_businesses
    description: One row per business that the fit and the backtest use.
  - name: int_backtest_start
    description: One row, with the earliest cut.

unit_tests:
  - name: a_cut_needs_a_hundred_earlier_reviews
    model: int_backtest_cuts
    given:
      - input: ref('int_as_of')
        rows: [{as_of: "2023-12-31"}]
      - input: ref('int_reviews__in_scope')
        format: sql
        rows: |
          select timestamp '2020-06-01' as reviewed_at from range(99)
          union all select timestamp '2021-01-01'
          union all select timestamp '2023-12-31'
    expect:
      rows:
        - {cut_on: "2022-01-01", ends_on: "2023-01-01"}
        - {cut_on: "2023-01-01", ends_on: "2024-01-01"}
