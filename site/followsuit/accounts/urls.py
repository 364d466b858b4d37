from django.urls import path

from followsuit.accounts import views

urlpatterns = [path("preferences/", views.save_preferences, name="preferences")]
