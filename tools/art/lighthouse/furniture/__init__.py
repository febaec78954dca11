"""What the inn and the tower are both furnished with, and how a room is lit.

Each piece takes its seed from where it stands, so moving one never changes another.
"""
