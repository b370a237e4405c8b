"""Signing up and in. Both return to `?next=`, which invitation links rely on."""

from typing import Any

from django.contrib.auth import login
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.generic import FormView

from config.accounts import sign_up_policy
from config.accounts.forms import BACKEND, NAME_TAKEN, SignInForm, SignUpForm
from config.limits.counting import charge
from config.limits.table import NEW_ACCOUNTS


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        may_sign_up = bool(sign_up_policy.way_in("", self.get_redirect_url()))
        return super().get_context_data(may_sign_up=may_sign_up, **kwargs)


@method_decorator(never_cache, name="dispatch")
class SignUpView(RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "accounts/sign_up.html"
    next_page = "/"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        admit = sign_up_policy.way_in(kwargs.get("link_id", ""), self.get_redirect_url())
        if admit is None:
            return self.turn_away()
        self.admit = admit
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(next=self.get_redirect_url(), **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        charge(NEW_ACCOUNTS, self.request)
        user = form.account()  # Hashing is slow, so it comes before the transaction's locks.
        try:
            with transaction.atomic():
                user.save()
                admitted = self.admit(user)
                transaction.set_rollback(not admitted)
        except IntegrityError:  # A double click: the other request got there first.
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        if not admitted:
            return self.turn_away()
        login(self.request, user, backend=BACKEND)
        return HttpResponseRedirect(self.get_success_url())

    def turn_away(self) -> HttpResponse:
        context = {"by_link": "link_id" in self.kwargs, "next": self.get_redirect_url()}
        return render(self.request, "accounts/no_sign_up.html", context, status=403)
