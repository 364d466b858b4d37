from django.urls import path

from followsuit.ratings import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("leaderboard/<slug:game_key>/", views.leaderboard, name="leaderboard"),
]
