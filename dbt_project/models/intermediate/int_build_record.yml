models:
  - name: int_build_record
    description: One row, with the warehouse's format version and the sources and vars it came from.
  - name: int_mart_names
    description: One row, with a JSON list of the models in the marts' schema.
  - name: int_reviews__removed
    description: One row for each review that a refresh found removed, with the source that had it.
