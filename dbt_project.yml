name: starhouse
profile: starhouse
require-dbt-version: ">=1.11.8"

model-paths: [dbt_project/models]
macro-paths: [dbt_project/macros]
test-paths: [dbt_project/tests]
analysis-paths: [dbt_project/analyses]

flags:
  send_anonymous_usage_stats: false

on-run-start: "{{ announce_run() }}"

# docs/building.md explains each, or names the page that does.
vars:
  # Under one name too, which a host project's vars do not shadow: see the macro var.
  starhouse_defaults: &defaults
    columns: {}
    scale: null
    business: null
    collected: null
    file_options: []
    max_rejected: 0.01
    segment: null
    date_order: null
    encoding: null
    table: null
    today: null
    as_of: null
    scope: all
    study_categories: 10
    study_min_state_reviews: 1000
    train_rows: 200000
    nb_train_rows: 8000
    nb_min_segment_rows: 1000
    model_from: null
    study: false
    rating_parameters: {}
    include_closed: false
    backtest_cuts: null
    backtest_months: 12
    backtest_reviews: 50000
    aspect_terms: {}
    themes: {}
    brands: {}
    own_brands: []
    groups: null
    rivals: []
    peer_count: 5
    change_discovery_rate: 0.1
    change_min_stars: 0.3
    replaced_models: []
  <<: *defaults

models:
  starhouse:
    +materialized: table
    # In a host's database, the package keeps to schemas of its own.
    +schema: "{{ '' if target.profile_name == 'starhouse' else 'starhouse' }}"
    staging:
      +schema: "{{ 'starhouse_' if target.profile_name != 'starhouse' }}staging"
      +docs: {node_color: "#8a6d3b"}
    intermediate:
      +schema: "{{ 'starhouse_' if target.profile_name != 'starhouse' }}intermediate"
      +docs: {node_color: "#6b7785"}
    marts:
      +contract: {enforced: true}
      +docs: {node_color: "#1b7f5c"}
      +persist_docs: {relation: true, columns: true}

# dbt looks for the models that YAML names in the host first, so these could test the host's models.
data_tests:
  starhouse:
    models: &on_own_profile
      +enabled: "{{ (target.profile_name == 'starhouse') | as_bool }}"
unit_tests:
  starhouse: *on_own_profile
exposures:
  starhouse: *on_own_profile
