"""The lens in close-up, with its three rings."""
