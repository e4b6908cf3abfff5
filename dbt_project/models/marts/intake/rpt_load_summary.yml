models:
  - name: rpt_load_summary
    description: >-
      What became of every row of the input. One row each for reviews, businesses and users, in
      which rows_read is the sum of the other four counts.
    columns:
      - name: entity
        data_type: string
        description: reviews, businesses or users.
        data_tests: [unique]
      - name: rows_read
        data_type: bigint
        description: Rows in the entity's files, less headers and empty rows.
      - name: rows_loaded
        data_type: bigint
        description: Rows that reached the marts.
      - name: rows_rejected
        data_type: bigint
        description: Rows that could not be used. rpt_rejected_rows has each.
      - name: rows_duplicate
        data_type: bigint
        description: Rows that gave way to another of the same review, business or user.
      - name: rows_out_of_scope
        data_type: bigint
        description: Valid rows that the vars as_of and scope left out.
