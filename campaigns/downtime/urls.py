from django.urls import path

from campaigns.downtime import services, views
from campaigns.downtime.inputs import OrderInput
from core.web.pages import submit

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/downtime/", views.downtime, name="downtime"),
    path("orders/new/", submit(services.give, OrderInput), name="order-give"),
    path("orders/<uuid:order_id>/allow/", submit(services.allow), name="order-allow"),
    path("orders/<uuid:order_id>/withdraw/", submit(services.withdraw), name="order-withdraw"),
]
