sources:
  - name: starhouse_input
    description: What has been loaded, for `dbt source freshness`. No model reads it.
    schema: "{{ 'starhouse_' if target.profile_name != 'starhouse' }}staging"
    tables:
      - name: reviews
        identifier: base_reviews
        description: The valid rows, which are as fresh as the newest review.
        config:
          loaded_at_field: reviewed_at
          freshness:
            # A month's export is due early in the next.
            warn_after: {count: 45, period: day}
            filter: outcome = 'loaded'
