"""Whole programs: an owner of references, and its caller."""
