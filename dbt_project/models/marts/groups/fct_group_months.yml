models:
  - name: fct_group_months
    description: One row per group and month with a review.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name, month]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: month
        data_type: date
        description: The month's first day.
      - name: review_count
        data_type: bigint
        description: The month's reviews, of all its branches.
      - name: business_count
        data_type: bigint
        description: The branches that were reviewed in it.
      - name: mean_stars
        data_type: double
        description: Those reviews' mean stars.
      - name: low_star_share
        data_type: double
        description: The share of them with two stars or fewer.
      - name: reply_rate
        data_type: double
        description: The share with an owner's reply. Null if the data holds no replies.
      - name: rating
        data_type: double
        description: The group's rating at the month's end, from its branches' ratings then.
      - name: rating_low
        data_type: double
        description: The low end of its 90% interval.
      - name: rating_high
        data_type: double
        description: The high end of that interval.
      - name: is_partial
        data_type: boolean
        description: Whether the data ends before the month does.
