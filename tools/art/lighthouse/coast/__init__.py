"""What the cove and the headland share: rock, sky, water, woodwork and the writing of plates."""
