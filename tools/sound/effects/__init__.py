"""The recipes for assets/sounds."""
