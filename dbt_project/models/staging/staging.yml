models:
  - name: base_reviews__parsed
    description: Every row of the review files, with its values as their types.
  - name: base_reviews
    description: >-
      Every row of the review files. Its outcome is loaded, rejected or blank; a rejected row also
      has its reject_reason, rejected_value and raw_content. Later models know a row by its rowid.
  - name: base_businesses
    description: Every row of the business files, with its outcome as in base_reviews.
  - name: base_users
    description: Every row of the user files, with its outcome as in base_reviews.
  - name: base_businesses__links
    description: One row for each made business id that stands for another business.
  - name: base_reviews__linked
    description: Every valid row of the review files, with the business that it is linked to.
  - name: base_reviews__reused_ids
    description: The rows whose given id does not tell one review from another.
  - name: base_reviews__deduplicated
    description: The valid rows that are duplicates, or that have other ids than in base_reviews.
  - name: base_users__duplicates
    description: The rows that list a user again.
  - name: base_businesses__merged
    description: One row for each business, with its fields as text, from its listing or its reviews.
  - name: stg_reviews
    description: >-
      One row for each valid review. It has a business, a date, and stars from 1 to 5 or text.
      user_id is null for an anonymous review.
    columns:
      - name: review_key
        data_tests: [unique, not_null]
  - name: stg_businesses
    description: One row for each business that is listed, or described beside its reviews.
    columns:
      - name: business_key
        data_tests: [unique]
  - name: stg_users
    description: One row for each listed user. elite_years is null where the file does not say.
    columns:
      - name: user_key
        data_tests: [unique]
