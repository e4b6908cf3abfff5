"""The monthly digest: the results of the files in queries/, set in page.html."""
