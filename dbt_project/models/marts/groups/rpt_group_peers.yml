models:
  - name: rpt_group_peers
    description: >-
      One row per group and each of its rivals, with where it leads and lags. A brand's rivals are
      the brands nearest its branches; another group's are the largest of its kind.
    data_tests:
      - unique_key:
          arguments: {columns: [group_kind, group_name, peer_name]}
    columns:
      - name: group_kind
        data_type: string
        description: '{{ doc("group_kind") }}'
      - name: group_name
        data_type: string
        description: '{{ doc("group_name") }}'
      - name: peer_rank
        data_type: bigint
        description: 1 for the closest rival.
      - name: peer_name
        data_type: string
        description: The rival's group_name. It is of the same kind.
      - name: peer_rating
        data_type: double
        description: The peer's rating.
      - name: rating_gap
        data_type: double
        description: Its own rating minus the peer's.
      - name: standing
        data_type: string
        description: leads or lags if the gap is at least two standard errors, else level.
      - name: leads_on
        data_type: string
        description: >-
          The aspects of which it has clearly fewer recent complaints than the peer, widest gap
          first, joined by commas.
      - name: lags_on
        data_type: string
        description: The aspects of which it has clearly more.
