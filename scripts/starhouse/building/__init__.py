"""What `starhouse build` does around dbt: plan, build aside, check, swap, summarise."""
