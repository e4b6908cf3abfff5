models:
  - name: int_build_record
    description: One row, with the warehouse's format version and the sources and vars it came from.
  - name: int_mart_names
    description: One row, with a JSON list of the models in the marts' schema.
