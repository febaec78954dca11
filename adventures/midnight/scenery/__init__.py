"""All that only shows in each scene: planes, weather, lamps, mirrors and walk-behinds."""
