"""The scores for assets/music, and the means to play them."""
