models:
  - name: rpt_business_peers
    description: >-
      One row per business and each of its peers, with where it leads and lags. A business with no
      like business in the data has no row.
    data_tests:
      - unique_key:
          arguments: {columns: [business_id, peer_id]}
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: peer_rank
        data_type: bigint
        description: 1 for the peer that is most alike and near.
      - name: peer_id
        data_type: string
        description: The peer's business_id.
      - name: peer_name
        data_type: string
        description: The peer's display_name.
      - name: peer_group
        data_type: string
        description: >-
          The rarest category that they share, else their segment, or "Reviewed alike" or "Named
          rivals".
      - name: distance_km
        data_type: double
        description: The great-circle distance. Null without coordinates.
      - name: is_own_branch
        data_type: boolean
        description: >-
          Whether the two are of one brand, or both yours. Such branches are peers only of a
          business that has no rival.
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
      - name: likeness
        data_type: double
        description: >-
          How alike the two are in categories and in what their reviews are about, 0 to 1.
