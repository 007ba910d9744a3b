"""The dead, the cult and other things that were people."""
