"""Icons of weapons, spells and things carried, photographed from small models."""
