"""The inventory icons of `lighthouse`. Each is drawn about (0, 0), then fitted to its square."""
