"""The pieces of the game screen: `speech`, `dialogue` options, the `inventory` and the `cursor`."""
