"""The faces of heroes and monsters, photographed from models."""
