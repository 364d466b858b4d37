from django.urls import path

from followsuit.chat import views

urlpatterns = [
    path("chat/silenced/", views.silenced, name="silenced"),
    path("chat/silenced/<int:silence_id>/lift/", views.hear_again, name="hear-again"),
    path("tables/<slug:table_id>/chat/", views.say, name="say"),
    path(
        "tables/<slug:table_id>/chat/<int:message_id>/<slug:how>/",
        views.object_to,
        name="object-to",
    ),
]
