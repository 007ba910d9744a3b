"""Tiling surface textures, painted in numpy."""
