"""Animals, vermin and oozes."""
