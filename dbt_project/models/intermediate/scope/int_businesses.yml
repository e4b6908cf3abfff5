models:
  - name: int_businesses
    description: One row per business that this build rates.
    columns:
      - name: business_key
        data_tests: [unique]

unit_tests:
  - name: the_study_takes_the_largest_categories_in_states_with_enough_reviews
    model: int_businesses
    overrides: {vars: {scope: study, study_categories: 1, study_min_state_reviews: 10}}
    given:
      - input: ref('int_businesses__described')
        format: csv
        rows: |
          business_key,segment,category,state,review_count
          1,Restaurants,Thai,AZ,6
          2,Restaurants,Thai,AZ,4
          3,Restaurants,Thai,NV,9
          4,Restaurants,Thai,,50
          5,Restaurants,Greek,NV,50
          6,Food,Thai,AZ,50
      - input: ref('int_businesses__display_names')
        rows: [{business_key: 1}, {business_key: 2}, {business_key: 3}, {business_key: 4},
          {business_key: 5}, {business_key: 6}]
      - input: ref('int_businesses__branded')
        rows: [{business_key: 1}, {business_key: 2}, {business_key: 3}, {business_key: 4},
          {business_key: 5}, {business_key: 6}]
    expect:
      rows: [{business_key: 1, in_study_scope: true}, {business_key: 2, in_study_scope: true}]
