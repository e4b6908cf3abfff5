models:
  - name: input_options
    description: One row, with the data's path and the options that say how to read it.
  - name: input_relations
    description: The rows of the vars starhouse_reviews, starhouse_businesses and starhouse_users.
  - name: input_files
    description: >-
      One row for each file or sheet: what it holds, which column is which, and why it is passed
      over if it is. `reading` is JSON that says how to read it and the files like it.
  - name: input_reviews
    description: >-
      The input contract for reviews, which docs/adding-sources.md spells out. One row for each row
      of the input. Every field is text, and null where it is not given.
  - name: input_businesses
    description: The input contract for businesses.
  - name: input_users
    description: The input contract for users.
