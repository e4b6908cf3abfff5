models:
  - name: int_business_categories
    description: One row per business and category that it lists.

unit_tests:
  - name: spellings_of_one_category_merge
    model: int_business_categories
    config:
      # The engines have no common way to write a list.
      enabled: "{{ (target.type == 'duckdb' and target.profile_name == 'starhouse') | as_bool }}"
    given:
      - input: ref('stg_businesses')
        rows:
          - {business_key: 1, categories: "[Mexican restaurant, MEXICAN, Gyms]"}
          - {business_key: 2, categories: "[gyms]"}
          - {business_key: 3}
      - input: ref('int_restaurant_categories')
        rows: [{category: Mexican}]
    expect:
      rows:
        - {business_key: 1, category: Mexican}
        - {business_key: 1, category: Gyms}
        - {business_key: 2, category: Gyms}
