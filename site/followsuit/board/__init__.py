"""Draws one seat's view as HTML, for live tables, lessons and replays alike."""
