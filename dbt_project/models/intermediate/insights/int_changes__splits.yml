models:
  - name: int_changes__first_splits
    description: One row per subject whose whole history splits in two.
  - name: int_changes__second_splits
    description: One row per half of a history that splits again.
  - name: int_changes__splits
    description: One row per day on which a subject's stars changed by more than chance.

unit_tests:
  - name: a_step_or_a_dip_splits_and_a_steady_or_short_history_does_not
    model: int_changes__first_splits
    given:
      - input: ref('int_changes__reviews')
        format: sql
        rows: |
          select
              business as business_key,
              true as is_credited,
              date '2020-01-01' + cast(day as int) as reviewed_on,
              case business
                  when 1 then 4 + day % 2 - 2 * cast(day >= 60 as int)
                  when 2 then 4 + day % 2 - 3 * cast(day between 31 and 59 as int)
                  when 3 then 1 + day % 5
                  when 4 then 5
                  when 5 then case when day < 9 then 5 else 1 end
                  when 6 then case when day = 0 then 1 else 5 end
              end as known_stars
          from range(1, 7) as businesses (business)
          cross join range(100) as days (day)
          where business != 5 or day < 19
      - input: ref('int_subject_members')
        format: sql
        rows: |
          select 'business' as subject_kind, business as subject_key, business as business_key
          from range(1, 7) as businesses (business)
    expect:
      format: csv
      rows: |
        subject_key,changed_on
        1,2020-03-01
        2,2020-03-01

  - name: a_group_turns_when_its_branches_do_and_not_when_a_bad_one_opens
    model: int_changes__first_splits
    given:
      - input: ref('int_changes__reviews')
        format: sql
        rows: |
          select
              business as business_key,
              true as is_credited,
              date '2020-01-01' + cast(day as int) as reviewed_on,
              4 + day % 2 - case
                  when business = 2 then 3
                  when business >= 10 and day >= 60 then 2
                  else 0
              end as known_stars
          from range(1, 20) as businesses (business)
          cross join range(120) as days (day)
          where business = 1 or (business = 2 and day >= 60) or business = 10 + cast(floor(day / 2) as integer) % 10
      - input: ref('int_subject_members')
        format: sql
        rows: |
          select 'brand' as subject_kind, if(business < 10, -1, -2) as subject_key,
              business as business_key
          from range(1, 20) as businesses (business)
    expect:
      rows: [{subject_key: -2, changed_on: 2020-03-01}]

  - name: the_second_round_finds_the_other_side_of_a_dip
    model: int_changes__second_splits
    given:
      - input: ref('int_changes__reviews')
        format: sql
        rows: |
          select
              2 as business_key,
              true as is_credited,
              date '2020-01-01' + cast(day as int) as reviewed_on,
              4 + day % 2 - 3 * cast(day between 31 and 59 as int) as known_stars
          from range(100) as days (day)
      - input: ref('int_subject_members')
        rows: [{subject_kind: business, subject_key: 2, business_key: 2}]
      - input: ref('int_changes__first_splits')
        rows:
          - {subject_key: 2, stretch: 1, starts_on: 2000-01-01, changed_on: 2020-03-01,
            ends_on: 2030-01-01}
    expect:
      rows: [{subject_key: 2, changed_on: 2020-02-01}]
