from core.web.api import Api

ROUTES: dict[str, type[Api]] = {}
