"""The title card, and the cover for the hub."""
