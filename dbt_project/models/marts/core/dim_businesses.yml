models:
  - name: dim_businesses
    description: One row per business, whether it is listed or only reviewed.
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
        data_tests: [unique, not_null]
      - name: name
        data_type: string
        description: '{{ doc("business_name") }}'
      - name: display_name
        data_type: string
        description: '{{ doc("display_name") }}'
      - name: brand
        data_type: string
        description: >-
          The chain that it belongs to: from the var `brands`, else the input's brand column, else
          its name. Null for an independent.
      - name: is_own
        data_type: boolean
        description: >-
          Whether it is yours: named by the var `own_brands` or, without that, it has a store code.
      - name: store_code
        data_type: string
        description: The owner's own code for the branch.
      - name: address
        data_type: string
        description: The street address.
      - name: city
        data_type: string
        description: The city, as listed.
      - name: state
        data_type: string
        description: The state or province's code, in upper case.
      - name: postal_code
        data_type: string
        description: The postal code, as text.
      - name: region
        data_type: string
        description: '{{ doc("region") }}'
      - name: latitude
        data_type: double
        description: Degrees north.
      - name: longitude
        data_type: double
        description: Degrees east.
      - name: segment
        data_type: string
        description: '{{ doc("segment") }}'
      - name: category
        data_type: string
        description: '{{ doc("category") }}'
      - name: is_open
        data_type: boolean
        description: Whether the business still trades. Null where the source does not say.
      - name: listed_stars
        data_type: double
        description: The stars that the source shows for the business.
      - name: listed_review_count
        data_type: integer
        description: >-
          The number of reviews that the source shows, which may be more than were loaded.
      - name: in_study_scope
        data_type: boolean
        description: >-
          Whether it is a restaurant of one of the largest categories, in a state with enough
          reviews.
      - name: extra_columns
        data_type: string
        description: The input's other columns of the business, as a JSON object.
