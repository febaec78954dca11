"""The street, the alley, the roof, and the title and ending pictures that are made of them."""
