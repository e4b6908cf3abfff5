models:
  - name: int_subject_members
    description: One row per subject, which is a business or a group, and business in it.
    data_tests:
      - unique_key:
          arguments: {columns: [subject_key, business_key]}
  - name: int_subjects
    description: One row per business or group with a review.
    columns:
      - name: subject_key
        data_tests: [unique]

unit_tests:
  - name: any_column_makes_groups_and_the_users_own_wins
    model: int_subject_members
    overrides: {vars: {groups: [region, area_manager, city]}}
    given:
      - input: ref('int_businesses')
        rows:
          - {business_key: 1, business_id: a, brand: Zumi, region: South, city: Erie,
            extra_columns: '{"REGION": "Lakes", "Area Manager": "Kim"}'}
          - {business_key: 2, business_id: b, region: South,
            extra_columns: '{"REGION": "lakes ", "Area Manager": ""}'}
          - {business_key: 3, business_id: c, region: South}
    expect:
      format: csv
      rows: |
        subject_kind,subject,business_key
        business,a,1
        business,b,2
        business,c,3
        brand,Zumi,1
        region,Lakes,1
        region,Lakes,2
        area_manager,Kim,1
        city,Erie,1
