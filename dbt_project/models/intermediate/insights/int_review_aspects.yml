models:
  - name: int_review_aspects
    description: One row per review and each aspect that it brings up and that suits its business.

unit_tests:
  - name: an_unknown_segment_gets_the_aspects_of_the_one_it_sounds_like
    model: int_review_aspects
    config:
      # The engines have no common way to write a list.
      enabled: "{{ (target.type == 'duckdb') | as_bool }}"
    given:
      # Review 10 * b + n is the n-th of business b.
      - input: ref('int_reviews__text_scores')
        format: sql
        rows: |
          select
              10 * business + n as review_key,
              [{
                  'aspect': aspect, 'tone': 1, 'quote_merit': 1, 'quote_start': 1, 'quote_length': 1
              }] as aspects
          from (
              values (0, 'rooms'), (1, 'rooms'), (2, 'food'), (3, 'price'), (4, 'rooms')
          ) as said (n, aspect)
          cross join range(1, 3) as businesses (business)
      - input: ref('int_reviews__scored')
        format: sql
        rows: |
          select n as review_key, n // 10 as business_key, null as reviewed_at, 'model' as text_basis
          from range(10, 30) as numbers (n)
      - input: ref('int_businesses')
        rows: [{business_key: 1, segment: Restaurants}, {business_key: 2, segment: Other}]
      - input: ref('int_aspect_segments')
        rows: [{aspect: food, segment: Restaurants}, {aspect: rooms, segment: Hotels & Travel}]
    expect:
      format: csv
      rows: |
        review_key,aspect
        12,food
        13,price
        20,rooms
        21,rooms
        23,price
        24,rooms
