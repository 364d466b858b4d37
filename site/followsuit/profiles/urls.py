from django.urls import path

from followsuit.profiles import views

urlpatterns = [
    path("players/<str:username>/", views.profile, name="profile"),
    path("players/<str:username>/games/", views.games, name="history"),
    path("accounts/profile/", views.edit, name="edit_profile"),
]
