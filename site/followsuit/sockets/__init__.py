"""What every WebSocket of the site shares."""
