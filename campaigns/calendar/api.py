from campaigns.calendar import inputs, outputs, services
from core.web.api import Api, command, verb


class CalendarRoutes(Api):
    advance = verb("advance", command(services.advance, inputs.AdvanceInput, outputs.AdvancedOutput))
