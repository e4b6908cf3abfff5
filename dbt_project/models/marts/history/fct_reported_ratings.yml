models:
  - name: fct_reported_ratings
    description: >-
      One row for each build and business, with the rating that the build reported. Later builds
      restate fct_business_ratings, and leave these rows as they are.
    data_tests:
      - unique_key:
          arguments: {columns: [build_number, business_id]}
    columns:
      - name: build_number
        data_type: integer
        description: The build, as in rpt_builds.
      - name: built_at
        data_type: timestamp
        description: When it ran, in UTC.
      - name: as_of
        data_type: date
        description: The day as of which it rated.
      - name: business_id
        data_type: string
        description: The business's id at that time.
      - name: display_name
        data_type: string
        description: Its name at that time.
      - name: review_count
        data_type: bigint
        description: Its reviews at that time.
      - name: rating
        data_type: double
        description: The rating that was reported.
      - name: rating_low
        data_type: double
        description: The lower end of its 90% interval.
      - name: rating_high
        data_type: double
        description: The upper end.
