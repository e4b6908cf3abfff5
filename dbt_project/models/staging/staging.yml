models:
  - name: base_reviews
    description: >-
      Every row of the review files. Its outcome is loaded, rejected, duplicate or blank; a
      rejected row also has its position, reject_reason and raw_content.
  - name: base_businesses
    description: Every row of the business files, with its outcome as in base_reviews.
  - name: base_businesses__merged
    description: One row for each business, with its fields as text, from its listing or its reviews.
  - name: base_users
    description: Every row of the user files, with its outcome as in base_reviews.
  - name: stg_reviews
    description: >-
      One row for each valid review. It has a business, a date, and stars from 1 to 5 or text.
      user_id is null for an anonymous review.
  - name: stg_businesses
    description: One row for each business that is listed, or described beside its reviews.
  - name: stg_users
    description: One row for each listed user. elite_years is null where the file does not say.
