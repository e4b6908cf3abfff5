models:
  - name: rpt_builds
    description: One row for each build of this warehouse, with what it changed.
    columns:
      - name: build_number
        data_type: integer
        description: From 1. The highest is the build that made the other marts.
        data_tests: [unique]
      - name: built_at
        data_type: timestamp
        description: When it ran, in UTC.
      - name: as_of
        data_type: date
        description: The day as of which it rated.
      - name: action
        data_type: string
        description: The command, which is build, add or drop; or dbt, for a run of plain dbt.
      - name: review_count
        data_type: bigint
        description: The reviews that it rated.
      - name: business_count
        data_type: bigint
        description: The businesses that it rated.
      - name: new_count
        data_type: bigint
        description: Reviews that the last build lacked. Null, like the next two, if it did not compare.
      - name: edited_count
        data_type: bigint
        description: Reviews whose stars, text or date changed.
      - name: removed_count
        data_type: bigint
        description: Reviews that only the last build had.
