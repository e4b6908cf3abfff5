models:
  - name: int_groups__branches
    description: One row per group and rated business in it, with its share of the group's rating.
  - name: int_groups__rated
    description: One row per group with a review, with its rating.
