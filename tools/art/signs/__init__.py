"""The icons of what cannot be picked up: spells, abilities, skills, classes and afflictions."""
