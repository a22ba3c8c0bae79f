from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.closing import selectors, services
from core.accounts.inputs import OwnPasswordInput
from core.web.pages import PageRequest, go


def delete_account(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        services.delete_account(request, actor=request.user, **OwnPasswordInput.read_form(request.POST))
        logout(request)
        messages.success(request, "Your account is deleted.")
        return go(request, reverse("sign-in"))
    estate = selectors.estate_of(request.user)
    context = {"estate": estate, "characters": estate.characters.filter(archived=False).count()}
    return render(request, "campaigns/closing/delete_account.html", context)
