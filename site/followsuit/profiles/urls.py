from django.urls import path

from followsuit.profiles import views

urlpatterns = [path("players/<str:username>/", views.profile, name="profile")]
