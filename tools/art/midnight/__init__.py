"""The art of *Ten Past Midnight*."""
