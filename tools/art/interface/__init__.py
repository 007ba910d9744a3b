"""The skin of the interface: brass, dark wood and parchment, drawn from distance fields."""
