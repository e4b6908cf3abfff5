models:
  - name: dim_aspects
    description: One row per aspect that the reviews bring up, built in, added or discovered.
    columns:
      - name: aspect
        data_type: string
        description: The topic's name, such as service or parking.
        data_tests: [unique, not_null]
      - name: is_discovered
        data_type: boolean
        description: Whether it is a theme that was found in these reviews.
      - name: terms
        data_type: string
        description: The words and phrases that bring it up, joined by commas.
      - name: business_count
        data_type: bigint
        description: The businesses whose reviews bring it up.
      - name: mention_count
        data_type: bigint
        description: The reviews that bring it up.
      - name: complaint_count
        data_type: bigint
        description: Those that complain of it.
      - name: praise_count
        data_type: bigint
        description: Those that praise it.
