"""The portraits of the speech box. Each looks to the right, and is lit from there."""
