"""Programs that draw the demos' pictures, and the drawing pieces they share."""
