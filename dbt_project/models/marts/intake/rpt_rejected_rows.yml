models:
  - name: rpt_rejected_rows
    description: One row for each row of the input that could not be used.
    columns:
      - name: entity
        data_type: string
        description: reviews, businesses or users.
      - name: file
        data_type: string
        description: The file, as in rpt_input_files.
      - name: position
        data_type: bigint
        description: >-
          From 1: the line of JSON lines, the row of a sheet or CSV file (counting its header), or
          the item of a JSON array or Parquet file.
        data_tests: [not_null]
      - name: reason
        data_type: string
        description: What is wrong with the row.
      - name: raw_content
        data_type: string
        description: The row as it was read.
      - name: rejected_value
        data_type: string
        description: The date, stars or id that is at fault. Null if it is absent, or the whole row is.
