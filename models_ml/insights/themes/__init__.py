"""Discover what reviews talk about beyond the built-in aspects, from their words alone."""
