"""Staging on Spark, which cuts files into pieces for DuckDB to read on the executors.

Staging's SQL is thus the same on both engines. The macros in macros/intake/engine call this.
"""
