"""The `starhouse` command, which builds the dbt project and reads its marts."""

__version__ = "0.1.0"
