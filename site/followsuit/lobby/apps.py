from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "followsuit.lobby"

    def ready(self) -> None:
        from followsuit.lobby.listing import publish
        from followsuit.tables.signals import room_changed

        room_changed.connect(publish)
