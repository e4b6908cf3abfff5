"""Input that is not a file on this machine: tables, DataFrames and buckets.

Each is streamed into the build's scratch folder, and is a file like any other from there on.
"""
