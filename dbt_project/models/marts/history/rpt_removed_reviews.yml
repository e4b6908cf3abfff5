models:
  - name: rpt_removed_reviews
    description: >-
      One row for each review that was stored, and that a refresh no longer found. It counts in no
      rating, and leaves this table if it comes back.
    columns:
      - name: review_id
        data_type: string
        description: Its id when it was stored.
      - name: business_id
        data_type: string
        description: Its business at that time.
      - name: user_id
        data_type: string
        description: The reviewer. Null if anonymous.
      - name: reviewed_at
        data_type: timestamp
        description: When it was written.
      - name: stars
        data_type: double
        description: From 1 to 5. Null if it had only text.
      - name: text
        data_type: string
        description: Its text.
      - name: owner_reply
        data_type: string
        description: The business's reply.
      - name: extra_columns
        data_type: string
        description: Its row's other columns, as a JSON object.
      - name: removed_at
        data_type: timestamp
        description: When a build first found it gone, in UTC.
