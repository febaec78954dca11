"""The people of midnight: sprites from posed solids, and portraits painted in the flat."""
