models:
  - name: int_backtest_rivals
    description: One row per cut, sampled business and rival method.
  - name: int_backtest_scores
    description: One row per cut, judged business and method, with the stars that followed.
