from django.urls import path

from campaigns.printing import views

urlpatterns = [
    path("campaigns/<slug:campaign_id>/print/", views.print_page, name="campaign-print"),
    path("campaigns/<slug:campaign_id>/cards.pdf", views.cards_pdf, name="campaign-pdf"),
    path("battles/<slug:battle_id>/print/<slug:gang_id>/", views.crew, name="battle-print"),
]
