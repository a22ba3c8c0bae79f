from core.web.outputs import Output


class StandingOutput(Output):
    pass
