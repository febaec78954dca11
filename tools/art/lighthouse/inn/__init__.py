"""The parlour of the Dry Sock."""
