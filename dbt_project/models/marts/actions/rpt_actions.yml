models:
  - name: rpt_actions
    description: >-
      One row per business or group and each of up to five aspects to fix, by the stars at stake.
      That figure is an association in its reviews, not a promise.
    data_tests:
      - unique_key:
          arguments: {columns: [subject_kind, subject, rank]}
    columns:
      - name: subject_kind
        data_type: string
        description: '{{ doc("subject_kind") }}'
      - name: subject
        data_type: string
        description: '{{ doc("subject") }}'
      - name: subject_name
        data_type: string
        description: '{{ doc("subject_name") }}'
      - name: rank
        data_type: bigint
        description: 1 for the aspect with the most stars at stake.
      - name: aspect
        data_type: string
        description: The aspect, as in dim_aspects.
      - name: recent_since
        data_type: date
        description: The day from which the subject's reviews count as recent.
      - name: review_count
        data_type: bigint
        description: Its recent reviews with text.
      - name: complaint_count
        data_type: bigint
        description: Those that complain of the aspect.
      - name: complaint_share
        data_type: double
        description: Their share.
      - name: peer_complaint_share
        data_type: double
        description: >-
          The same share at the better-rated half of its peers. Null without peers, when every
          complaint is at stake.
      - name: stars_per_complaint
        data_type: double
        description: >-
          The stars lost for each such complaint, other complaints being equal, and allowing for
          those that the reading of the text misses.
      - name: stars_at_stake
        data_type: double
        description: >-
          What the mean of its recent reviews with text would gain if the share fell to the peers'.
      - name: stars_at_stake_low
        data_type: double
        description: The low end of that gain's 90% interval.
      - name: stars_at_stake_high
        data_type: double
        description: The high end of that interval.
      - name: is_clear
        data_type: boolean
        description: >-
          Whether the gain is more than chance. Where no row of a subject is clear, nothing stands
          out.
      - name: trend
        data_type: string
        description: >-
          rising, falling or steady: the share that complain in the last year, against the two years
          before. Null with too few reviews.
      - name: reach
        data_type: string
        description: >-
          How far the problem goes in the group, or in a branch's brand: one branch, some branches
          or widespread.
      - name: quote
        data_type: string
        description: A recent complaint of the aspect, in the reviewer's words.
      - name: quote_review_id
        data_type: string
        description: The review that it is from.
      - name: quote_business_id
        data_type: string
        description: That review's business.
      - name: quote_reviewed_at
        data_type: timestamp
        description: When it was written.
      - name: quote_stars
        data_type: double
        description: Its stars.
