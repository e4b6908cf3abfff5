name: my_reviews
# Starhouse knows its own warehouse by this name. Under another, it builds as a guest.
profile: starhouse

model-paths: [dbt_project/models]
macro-paths: [dbt_project/macros]
test-paths: [dbt_project/tests]
analysis-paths: [dbt_project/analyses]

flags:
  send_anonymous_usage_stats: false

# Your own vars, and any of Starhouse's, such as `own_brands: [Corner Cafe]`.
vars: {}

models:
  my_reviews:
    +persist_docs: {relation: true, columns: true}
    +materialized: table
