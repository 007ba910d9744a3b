"""A fixed tour of screenshots."""
