"""Breaks a site of its own, on loopback, in mid-play, and checks that nothing is lost."""
