"""The pictures of the demo `cameras`: a cliff top on a bright morning."""
