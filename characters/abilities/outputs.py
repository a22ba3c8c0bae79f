from core.web.outputs import Output


class AbilitiesOutput(Output):
    pass
