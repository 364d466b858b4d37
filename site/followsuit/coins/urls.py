from django.urls import path

from followsuit.coins import views

urlpatterns = [path("coins/", views.coins, name="coins")]
