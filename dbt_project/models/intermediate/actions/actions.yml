models:
  - name: int_actions__sums
    description: One row per subject and aspect, or pair of aspects, that a review complains of.
  - name: int_actions__costs
    description: One row per subject and aspect, with the stars that a complaint of it costs.
  - name: int_actions__ranked
    description: One row per subject and each of the aspects with the most stars at stake.
  - name: int_alerts__tests
    description: One row per subject, month and sign that its stars fell or a complaint rose.
  - name: int_alerts__raised
    description: One row per subject, month and slip or rising theme that it is alerted to.

unit_tests:
  - name: a_slip_is_tested_but_a_worse_mix_of_branches_or_a_pile_of_vague_dates_is_not
    model: int_alerts__tests
    given:
      - input: ref('int_changes__reviews')
        format: sql
        rows: |
          select
              1000 * business + day as review_key,
              business as business_key,
              date '2020-01-01' + cast(day as int) as reviewed_on,
              if(business = 4 and day >= 335, 'year', 'day') as date_precision,
              4 + day % 2 - if(business != 2 and day >= 335, 3, 0) as known_stars,
              null as word_count
          from range(1, 5) as businesses (business)
          cross join range(366) as days (day)
          where business != 3 or day >= 335
      - input: ref('int_subject_members')
        rows:
          - {subject_key: 1, business_key: 1}
          - {subject_key: -1, business_key: 2}
          - {subject_key: -1, business_key: 3}
          - {subject_key: 4, business_key: 4}
      - input: ref('int_as_of')
        rows: [{as_of: 2020-12-31}]
      - {input: ref('int_review_aspects'), rows: []}
      - {input: ref('int_subject_aspects'), rows: []}
    expect:
      rows: [{subject_key: 1, month_number: 24251, span: 1, count_now: 31, count_before: 335}]

  - name: an_alert_is_raised_once_stays_on_weak_evidence_and_needs_more_in_a_large_chain
    model: int_alerts__raised
    given:
      - input: ref('int_alerts__tests')
        format: csv
        rows: |
          subject_key,month_number,p_value,plain_p_value
          1,10,0.02,0.01
          1,11,0.001,0.0005
          1,12,0.08,0.04
          1,13,0.001,0.0005
          1,14,0.001,0.0005
          1,21,0.001,0.0005
          2,11,0.001,0.0005
      - input: ref('int_subjects')
        format: sql
        rows: |
          select key as subject_key, 'business' as subject_kind, 'b' || key as subject,
              false as is_group, key > 1 as is_own, 1 as business_count
          from range(1, 101) as keys (key)
      - {input: ref('int_businesses'), rows: []}
    expect:
      format: csv
      rows: |
        subject_key,alert_month,month_number,is_new
        1,11,11,true
        1,12,12,false
        1,13,13,false
        1,21,21,true
        1,22,21,false
