"""The pictures and walk mask of the demo `field`: a meadow at golden hour."""
