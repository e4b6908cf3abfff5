models:
  - name: dim_group_members
    description: One row per group and business in it, with how it stands against the others.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name, business_id]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: rating_share
        data_type: double
        description: The business's share of the group's rating. Null without a rating.
      - name: branch_rank
        data_type: bigint
        description: >-
          Its place in the group by rating_low. Null if it is provisional, stale or closed.
      - name: rating_gap
        data_type: double
        description: Its rating minus that of the rest of the group. Null if it is alone.
      - name: standing
        data_type: string
        description: >-
          leads or lags if that gap is at least two standard errors, else level. Null without a
          rank.
