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
