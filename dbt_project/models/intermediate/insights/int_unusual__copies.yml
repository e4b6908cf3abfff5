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
          select review_key, cast(fingerprint as bigint) as fingerprint, split(bands, ' ') as bands
          from (
              values
              (1, 0, '10 11'),
              (2, 1023, '10 21'),  -- ten bits from the first
              (3, 1022, '30 21'),  -- linked through the second
              (4, 2047, '40 11'),  -- eleven bits from the first
              (5, 0, '50 51'),  -- no band in common
              (6, null, null),
              (7, -1, '70 71'),
              (8, -2, '70 71')
          ) as texts (review_key, fingerprint, bands)
    expect:
      format: csv
      rows: |
        review_key,signal_key
        1,1
        2,1
        3,1
        7,7
        8,7
