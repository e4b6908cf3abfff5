models:
  - name: rpt_group_changes
    description: >-
      One row per turning point of a group: a day from which the same branches were rated clearly
      better or worse.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name, changed_on]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: changed_on
        data_type: date
        description: '{{ doc("change_changed_on") }}'
      - name: direction
        data_type: string
        description: '{{ doc("change_direction") }}'
      - name: stars_before
        data_type: double
        description: '{{ doc("change_stars_before") }}'
      - name: stars_after
        data_type: double
        description: '{{ doc("change_stars_after") }}'
      - name: shift
        data_type: double
        description: '{{ doc("change_shift") }}'
      - name: shift_low
        data_type: double
        description: '{{ doc("change_shift_low") }}'
      - name: shift_high
        data_type: double
        description: '{{ doc("change_shift_high") }}'
      - name: reviews_before
        data_type: bigint
        description: '{{ doc("change_reviews_before") }}'
      - name: reviews_after
        data_type: bigint
        description: '{{ doc("change_reviews_after") }}'
      - name: before_from
        data_type: date
        description: '{{ doc("change_before_from") }}'
      - name: after_until
        data_type: date
        description: '{{ doc("change_after_until") }}'
      - name: p_value
        data_type: double
        description: '{{ doc("change_p_value") }}'
      - name: aspects_moved
        data_type: string
        description: '{{ doc("change_aspects_moved") }}'
      - name: main_aspect
        data_type: string
        description: '{{ doc("change_main_aspect") }}'
      - name: complaint_share_before
        data_type: double
        description: '{{ doc("change_complaint_share_before") }}'
      - name: complaint_share_after
        data_type: double
        description: '{{ doc("change_complaint_share_after") }}'
      - name: date_precision
        data_type: string
        description: '{{ doc("change_date_precision") }}'
