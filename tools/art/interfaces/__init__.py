"""The art of the four `interfaces` demos: one floor plan, drawn in four looks."""
