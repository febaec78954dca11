"""What the title, the lamp room, the lens and the ending share: sky, sea, rock, brass and light."""
