"""How long pages take as the site fills with players and finished games."""
