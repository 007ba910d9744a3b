"""The people of Underbell. One description of each makes both a figure and a portrait."""
