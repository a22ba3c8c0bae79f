from core.journal.change import Change
from creatures.blocks.models import StoredBlock, StoredSkill, StoredTrait
from creatures.blocks.rules.block import Block


def block_parts(path: str) -> tuple[str, str]:
    """What to prefetch for the `value` of the block at the end of a path."""
    return f"{path}__traits", f"{path}__skills"


def store(change: Change, block: Block) -> StoredBlock:
    row = change.create(StoredBlock.of(block))
    change.create_all(
        [StoredTrait(block=row, key=each.key, level=each.level, detail=each.detail) for each in block.traits]
    )
    change.create_all([StoredSkill(block=row, key=key, level=level) for key, level in block.skills.items()])
    return row
