"""The bay by night, for the ending."""
