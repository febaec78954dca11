"""Port Winkle's waterfront at dusk: `python -m tools.art.lighthouse.harbour [PICTURE ...]`."""
