from django.urls import path

from campaigns.views import printing

urlpatterns = [
    path("campaigns/<slug:campaign_id>/print/", printing.print_page, name="campaign-print"),
    path("campaigns/<slug:campaign_id>/cards.pdf", printing.cards_pdf, name="campaign-pdf"),
    path("battles/<slug:battle_id>/print/<slug:gang_id>/", printing.crew, name="battle-print"),
]
