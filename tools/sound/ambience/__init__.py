"""Loops for places, the weather and props."""
