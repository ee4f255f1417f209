"""Runs programs before and after `--fix`, and judges the warnings and the rewrite."""
