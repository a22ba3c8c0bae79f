from core.web.outputs import Output


class AssetsOutput(Output):
    pass
