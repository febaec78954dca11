"""The lantern at the top of the tower, dark and lit."""
