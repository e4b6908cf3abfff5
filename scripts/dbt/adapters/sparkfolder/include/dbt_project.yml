name: dbt_sparkfolder
macro-paths: [macros]
