models:
  - name: int_groups__branches
    description: One row per group and rated business in it, with its share of the group's rating.
  - name: int_groups__rated
    description: One row per group with a review, with its rating.
  - name: int_groups__reach
    description: One row per group and aspect that it has complaints of, with how far they spread.
  - name: int_subject_windows
    description: One row per subject with any text, with the date from which reviews are recent.
  - name: int_subject_peers
    description: One row per subject and business that is its peer.
  - name: int_subject_aspects
    description: One row per subject and aspect, with its complaints beside those of the peers.
  - name: int_subject_rivals
    description: One row per subject and rival of its own kind, with where it leads and lags.

unit_tests:
  - name: a_group_is_the_weighted_mean_of_its_branches_with_correlated_errors
    model: int_groups__rated
    given:
      - input: ref('int_groups__branches')
        format: csv
        rows: |
          subject_key,share,rating,variance,shock_variance,rating_trend,is_ranked
          -1,0.75,4,0.25,0,0.5,true
          -1,0.25,2,1,0,,true
      - input: ref('int_subjects')
        rows: [{subject_key: -1, is_group: true}]
    expect:
      # 0.75 × (0.75² × 0.25 + 0.25² × 1) + 0.25 × (0.75 × 0.5 + 0.25 × 1)²
      rows: [{rating: 3.5, variance: 0.25, rating_trend: 0.5, branch_spread: 1.414214}]
