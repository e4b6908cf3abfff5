"""The survey of the input: which file holds what, and which column is which.

It reads samples and distinct values. Staging's SQL loads and judges the rows.
"""
