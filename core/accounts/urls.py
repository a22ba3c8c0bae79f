from django.contrib.auth.views import LogoutView
from django.urls import path

from core.accounts import services, views
from core.web.pages import submit

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("sign-up/", views.sign_up, name="sign-up"),
    path("welcome/<slug:first_key>/", views.sign_up, name="first-account"),
    path("join/<str:code>/", views.join, name="join"),
    path("account/", views.account, name="account"),
    path("account/password/", views.change_password, name="password-change"),
    path("reset/<str:code>/", views.reset_password, name="password-reset"),
    path("account/tokens/new/", views.issue_token, name="token-create"),
    path("account/tokens/<uuid:token_id>/revoke/", submit(services.revoke_token), name="token-revoke"),
]
