models:
  - name: fct_group_ratings
    description: One row per brand, or other group of businesses, with a review.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: is_own
        data_type: boolean
        description: Whether all of its branches are yours.
      - name: business_count
        data_type: bigint
        description: Its branches with a review.
      - name: review_count
        data_type: bigint
        description: Their reviews.
      - name: last_reviewed_at
        data_type: timestamp
        description: The time of the newest.
      - name: mean_stars
        data_type: double
        description: The plain mean of their stars.
      - name: rating
        data_type: double
        description: >-
          The stars to expect from its next year's reviewers: the mean of its open branches'
          ratings, each by the weight of its reviews.
      - name: rating_low
        data_type: double
        description: The low end of the rating's 90% interval.
      - name: rating_high
        data_type: double
        description: The high end of that interval.
      - name: rating_trend
        data_type: double
        description: The change in a year, at the branches that had a rating then.
      - name: is_provisional
        data_type: boolean
        description: Whether the rating rests on too few recent reviews to be ranked.
      - name: is_stale
        data_type: boolean
        description: Whether no branch has been reviewed in two years.
      - name: is_closed
        data_type: boolean
        description: Whether every branch is closed.
      - name: is_ranked
        data_type: boolean
        description: Whether it has a rank. Provisional, stale and closed groups have none.
      - name: group_rank
        data_type: bigint
        description: >-
          Its place by rating_low: a brand's among its segment's, any other group's among its kind.
      - name: group_rank_of
        data_type: bigint
        description: The number of groups in that ranking.
      - name: peer_group
        data_type: string
        description: The segment in which a brand is ranked. Null if unknown, and for other groups.
      - name: branch_spread
        data_type: double
        description: The standard deviation of its ranked branches' ratings. Null with under two.
      - name: lowest_rating
        data_type: double
        description: The lowest rating of a ranked branch.
      - name: highest_rating
        data_type: double
        description: The highest.
