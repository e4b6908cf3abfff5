models:
  - name: int_unusual__copies
    description: One row per review in a cluster of near-identical texts.

unit_tests:
  - name: copies_share_a_band_and_differ_in_ten_bits_at_most
    model: int_unusual__copies
    given:
      - input: ref('int_reviews__text_scores')
        format: sql
        rows: |
          select
              review_key,
              business_key,
              if(review_key > 8, 12, 50) as word_count,
              make_date(year, 1, 1) as reviewed_on,
              cast(fingerprint as bigint) as fingerprint,
              split(bands, ' ') as bands
          from (
              values
              (1, 1, 2020, 0, '10 11'),
              (2, 1, 2020, 1023, '10 21'),  -- ten bits from the first
              (3, 2, 2020, 1022, '30 21'),  -- linked through the second, at another business
              (4, 1, 2020, 2047, '40 11'),  -- eleven bits from the first
              (5, 1, 2020, 0, '50 51'),  -- no band in common
              (6, 1, 2020, null, null),
              (7, 1, 2020, -1, '70 71'),
              (8, 1, 2019, -2, '70 71'),
              (9, 1, 2020, 0, '90 91'),  -- short texts are copies only within a business
              (10, 1, 2020, 0, '90 91'),
              (11, 2, 2020, 0, '90 91')
          ) as texts (review_key, business_key, year, fingerprint, bands)
    expect:
      format: csv
      rows: |
        review_key,signal_key,is_repeat
        1,1,false
        2,1,true
        3,1,false
        7,8,true
        8,8,false
        9,9,false
        10,9,true
