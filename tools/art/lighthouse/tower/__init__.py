"""The lighthouse, cut open like a doll's house."""
