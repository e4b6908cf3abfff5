models:
  - name: int_categories
    description: One row per category, with its usage, its kind and the segment that it points to.

unit_tests:
  - name: the_last_then_longest_term_decides
    model: int_categories
    given:
      - input: ref('int_business_categories')
        rows:
          - {category: Hotel bar}
          - {category: Coffee shop}
          - {category: Coffee shop}
          - {category: Barbers}
          - {category: Sushi Bars}
          - {category: nightlife}
      - input: ref('int_restaurant_categories')
        rows: [{kind: cuisine, category: Sushi Bars}]
      - input: ref('int_segment_terms')
        rows:
          - {segment: Hotels & Travel, term: hotel}
          - {segment: Nightlife, term: bar}
          - {segment: Food, term: coffee shop}
          - {segment: Shopping, term: shop}
    expect:
      rows:
        - {category: Hotel bar, business_count: 1, segment: Nightlife, kind: other}
        - {category: Coffee shop, business_count: 2, segment: Food, kind: other}
        - {category: Barbers, business_count: 1, segment: null, kind: other}
        - {category: Sushi Bars, business_count: 1, segment: Restaurants, kind: cuisine}
        - {category: nightlife, business_count: 1, segment: Nightlife, kind: top level}
