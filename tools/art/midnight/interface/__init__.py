"""The interface of Ten Past Midnight: its font, frames, cursors, items and medals."""
