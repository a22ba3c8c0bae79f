from django.urls import path

from campaigns.closing import views

urlpatterns = [path("account/delete/", views.delete_account, name="account-delete")]
