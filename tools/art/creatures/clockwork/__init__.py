"""Machines of brass and iron."""
