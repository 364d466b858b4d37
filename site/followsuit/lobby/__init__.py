"""Finding a table: the lobby, waiting rooms and invitations."""
