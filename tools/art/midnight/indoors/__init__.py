"""The rooms of Ten Past Midnight: the shop, the workroom and the club."""
