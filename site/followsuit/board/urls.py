from django.urls import path

from followsuit.board import views

urlpatterns = [
    path("deck.svg", views.deck, name="deck"),
    path("seating.css", views.seating, name="seating"),
]
