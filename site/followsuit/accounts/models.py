from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A player. A guest is a row like any other, with no password."""

    is_guest = models.BooleanField(default=False)
    display_name = models.CharField(max_length=20, blank=True)
    avatar = models.PositiveSmallIntegerField(default=0)
    preferences = models.JSONField(default=dict, blank=True)

    @property
    def name(self) -> str:
        return self.display_name or ("Guest" if self.is_guest else self.username)
