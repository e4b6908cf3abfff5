models:
  - name: int_reviews__mentions
    description: One row per review and each aspect that it brings up.
  - name: int_business_aspects
    description: One row per business and aspect that suits it, with counts of mentions and opinions.
  - name: int_review_aspects
    description: One row per review and each aspect that it brings up and that suits its business.

unit_tests:
  - name: an_unknown_segment_gets_the_aspects_of_the_one_it_sounds_like
    model: int_business_aspects
    given:
      - input: ref('int_reviews__mentions')
        format: csv
        rows: |
          business_key,aspect
          1,rooms
          1,rooms
          1,rooms
          1,food
          1,price
          2,rooms
          2,rooms
          2,rooms
          2,food
          2,price
      - input: ref('int_reviews__scored')
        format: sql
        rows: |
          select business_key, 'model' as text_basis
          from range(1, 3) as businesses (business_key)
          cross join range(10)
      - input: ref('int_businesses')
        rows: [{business_key: 1, segment: Restaurants}, {business_key: 2, segment: Other}]
      - input: ref('int_aspect_segments')
        rows: [{aspect: food, segment: Restaurants}, {aspect: rooms, segment: Hotels & Travel}]
      - input: ref('int_aspects__windows')
        rows: [{business_key: 1}, {business_key: 2}]
      - input: ref('int_as_of')
        rows: [{as_of: "2021-12-31"}]
    expect:
      format: csv
      rows: |
        business_key,aspect,mention_count
        1,food,1
        1,price,1
        2,rooms,3
        2,price,1
