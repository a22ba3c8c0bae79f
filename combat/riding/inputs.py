from combat.personal.inputs import ActorInput, TargetInput


class MountInput(ActorInput, TargetInput):
    pass
