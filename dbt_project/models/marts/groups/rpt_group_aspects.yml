models:
  - name: rpt_group_aspects
    description: One row per group and aspect that its reviews bring up.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name, aspect]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: aspect
        data_type: string
        description: The aspect, as in dim_aspects.
      - name: mention_count
        data_type: bigint
        description: The reviews that bring it up, ever.
      - name: praise_count
        data_type: bigint
        description: Those that praise it.
      - name: complaint_count
        data_type: bigint
        description: Those that complain of it.
      - name: score
        data_type: double
        description: Praise over praise and complaints.
      - name: text_count
        data_type: bigint
        description: All of the group's reviews with text.
      - name: recent_since
        data_type: date
        description: The day from which the group's reviews count as recent.
      - name: recent_text_count
        data_type: bigint
        description: Its recent reviews with text.
      - name: recent_complaint_count
        data_type: bigint
        description: Those that complain of the aspect.
      - name: complaint_share
        data_type: double
        description: Their share.
      - name: peer_complaint_share
        data_type: double
        description: The same share at its branches' peers outside the group. Null without any.
      - name: standing
        data_type: string
        description: leads, lags, level or too few to tell, against those peers.
      - name: trend
        data_type: string
        description: >-
          rising, falling or steady: the share that complain in the last year, against the two years
          before. Null with too few reviews.
      - name: reach
        data_type: string
        description: >-
          one branch, some branches or widespread. Null where the aspect is no problem, or only one
          branch has recent reviews.
      - name: worst_business_id
        data_type: string
        description: >-
          The branch with the most complaints beyond good peers' rate, where there is a reach.
