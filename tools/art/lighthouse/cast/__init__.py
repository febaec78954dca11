"""The animals of Port Winkle. Each faces right, with (0, 0) on the ground between its feet."""
