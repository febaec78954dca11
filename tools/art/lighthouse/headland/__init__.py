"""The top of the headland at moonrise. The wind blows from the left, off the harbour."""
