models:
  - name: int_businesses__described
    description: One row per business, listed or only reviewed, before the scope is applied.

unit_tests:
  - name: unlisted_and_unreviewed_businesses_are_kept
    model: int_businesses__described
    overrides: {vars: {segment: null}}
    given:
      - input: ref('stg_businesses')
        rows: [{business_key: 1, business_id: listed, state: AB}]
      - input: ref('stg_reviews')
        rows: [{business_key: 2, business_id: reviewed, reviewed_at: "2020-01-01"}]
      - input: ref('int_as_of')
        rows: [{as_of: "2020-01-01"}]
      - input: ref('int_businesses__classified')
        rows: [{business_key: 1, segment: Pets, category: Pets}]
      - input: ref('int_state_regions')
        rows: [{state: AB, region: Canada}]
    expect:
      rows:
        - {business_id: listed, review_count: 0, region: Canada, segment: Pets}
        - {business_id: reviewed, review_count: 1, region: Other, segment: Other}
