"""Who is asking the API. A token counts nowhere else, so it can only read."""

from django.http import HttpRequest
from django.utils import timezone
from ninja.errors import HttpError
from ninja.security import HttpBearer

from config.accounts.models import Token


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token:
        found = Token.find(token.strip())
        if found is None:
            raise HttpError(401, "That token is wrong or revoked. Make one on your account page.")
        if found.last_used != (today := timezone.localdate()):
            Token.objects.filter(id=found.id).update(last_used=today)
        request.user = found.user
        return found


def visitor(request: HttpRequest) -> bool:
    """With no token, a caller reads what their session may: for most, what is public."""
    return True
