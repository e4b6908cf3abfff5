starhouse:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      # The demo gets a file of its own, so that it never replaces real results.
      path: >-
        {{ env_var('STARHOUSE_WAREHOUSE', '')
           or ('starhouse.duckdb' if env_var('STARHOUSE_DATA', '') else 'demo.duckdb') }}
      # DuckDB spreads each model over every core by itself. Two models at once save only about 5%,
      # and make the peak memory and the size of the file vary.
      threads: 1
      # An open file stays locked after dbtRunner returns. `starhouse build` closes it by itself.
      keep_open: "{{ env_var('STARHOUSE_KEEP_OPEN', 'False') | as_bool }}"
      # Build each table in its place, inside a transaction, which spares dbt three statements.
      capabilities: {supports_rename: false}
      config_options:
        autoinstall_known_extensions: false
        memory_limit: "{{ env_var('STARHOUSE_MEMORY', '1500MB') }}"
        # The oldest format with ZSTD, so that older clients and BI drivers can open the file.
        storage_compatibility_version: v1.2.0
        # Review text shrinks to a third, and ids by a tenth.
        zstd_min_string_length: 16
      settings:
        TimeZone: UTC
    spark:
      type: sparkfolder
      # A folder that the driver and the executors all see at this path.
      path: >-
        {{ env_var('STARHOUSE_WAREHOUSE', '')
           or ('starhouse.spark' if env_var('STARHOUSE_DATA', '') else 'demo.spark') }}
      # Small models leave most of Spark idle, so several run at once.
      threads: 4
