"""Every model that is not a creature. They are built z up, facing -y, in metres."""
