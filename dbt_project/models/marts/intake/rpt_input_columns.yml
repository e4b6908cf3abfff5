models:
  - name: rpt_input_columns
    description: Which column was read as what. One row for each column of each file read.
    data_tests:
      - unique_key:
          arguments: {columns: [file_number, column_number]}
    columns:
      - name: file_number
        data_type: integer
        description: The file's number in rpt_input_files.
      - name: file
        data_type: string
        description: The file, as in rpt_input_files.
      - name: entity
        data_type: string
        description: reviews, businesses or users.
      - name: column_number
        data_type: integer
        description: The column's place in the header.
      - name: column_name
        data_type: string
        description: Its name in the file. `a.b` is the key b nested in a.
      - name: read_as
        data_type: string
        description: The field. Null if none; a review then keeps the value in extra_columns.
      - name: is_unread_prose
        data_type: boolean
        description: Whether it holds sentences and is read as no field. It may belong to the text.
