from django.urls import include, path

from followsuit.accounts import views

urlpatterns = [
    path("preferences/", views.save_preferences, name="preferences"),
    path("account/", include("allauth.account.urls")),
]
