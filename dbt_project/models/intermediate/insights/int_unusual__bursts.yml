models:
  - name: int_unusual__bursts
    description: One row per review in a burst of extreme reviews from one-review accounts.

unit_tests:
  - name: a_burst_needs_five_known_lone_accounts_in_a_fortnight_and_a_quiet_year
    model: int_unusual__bursts
    given:
      # Review 100 * b + n is the n-th of business b, by the user with the same number.
      - input: ref('int_reviews__scored')
        format: sql
        rows: |
          select
              100 * business + n as review_key,
              100 * business + n as user_key,
              business as business_key,
              case when n < size then stars else 3 end as stars,
              date '2020-06-01' + cast(case n when 98 then -300 when 99 then 300 else n * gap end as int)
                  as reviewed_on
          from (
              values
              (1, 5, 3, 1),  -- five in 13 days
              (2, 4, 1, 1),  -- too few
              (3, 5, 4, 1),  -- too far apart
              (4, 5, 1, 4),  -- not extreme
              (5, 5, 1, 5),  -- accounts with more reviews
              (6, 5, 1, 5),  -- accounts that are not listed
              (7, 90, 2, 5)  -- as many as in any other fortnight
          ) as cases (business, size, gap, stars)
          cross join range(100) as numbers (n)
      - input: ref('int_users')
        format: sql
        rows: |
          select n as user_key, case floor(n / 100) when 5 then 2 when 6 then null else 1 end
              as listed_review_count
          from range(800) as numbers (n)
    expect:
      format: csv
      rows: |
        review_key,signal_key
        100,100
        101,100
        102,100
        103,100
        104,100
