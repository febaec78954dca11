"""The long runs: `play` sends random input to the demos, and `kills` interrupts their writes."""
