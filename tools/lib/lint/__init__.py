"""Runs the linters on whatever has changed since it last passed."""
