from followsuit.sockets.consumer import SiteConsumer
from followsuit.sockets.database import briefly
from followsuit.tables import presence


class VisitingConsumer(SiteConsumer):
    """A socket at a table or in its room, which counts as being there."""

    visit: presence.Visit | None = None
    # The table's seq when it was last drawn.
    seq = 0

    @property
    def table_id(self) -> str:
        return self.route["table_id"]

    async def catch_up(self) -> None:
        """Draws the table afresh, after news of it has gone missing."""
        raise NotImplementedError

    async def arrive(self, *, watching: bool = False) -> None:
        self.visit = await briefly(presence.visit, self.table_id, self.user_id, watching=watching)
        presence.arrive(self.visit)

    async def leave(self) -> None:
        if self.visit:
            presence.depart(self.visit)
        await super().leave()
