models:
  - name: rpt_input_files
    description: One row for each file or sheet in the input, whether read or passed over.
    columns:
      - name: file_number
        data_type: integer
        description: The file's place in order of name.
        data_tests: [unique]
      - name: file
        data_type: string
        description: Its path within the input, through any archive or workbook.
      - name: entity
        data_type: string
        description: reviews, businesses or users. Null if the file was passed over.
      - name: layout
        data_type: string
        description: The source whose layout it has. Null if it was read by the usual names alone.
      - name: rows_read
        data_type: bigint
        description: Its rows, less headers and empty rows.
      - name: note
        data_type: string
        description: Why it was passed over, or what was settled about it, such as its scale.
      - name: is_demo
        data_type: boolean
        description: Whether it is part of the synthetic demo.
