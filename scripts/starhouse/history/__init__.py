"""What a warehouse carries from one build to the next: rows, and the log of what it reported.

Every build starts from an empty database. What it keeps is written to Parquet in its scratch
folder, in the present format, and the models read it from there on either engine.
"""
