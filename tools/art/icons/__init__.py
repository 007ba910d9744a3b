"""Icons of items, photographed from small models."""
