"""A creature's body plan, in the terms of the rules of wounds."""

from characters.health.rules.anatomy import BodyPart
from characters.health.rules.shapes import Build, Shape
from creatures.blocks.rules.block import Block, Form, Plan


def shape_of(block: Block) -> Shape:
    anatomy, build = block.anatomy, _build(block)
    return Shape(
        build=build,
        leg_pairs=-(-anatomy.legs // 2),
        hands=anatomy.hands,
        wings=anatomy.plan is Plan.WINGED or block.has("flight"),
        tail=anatomy.tail and build is Build.LIMBED,
        brain=BodyPart(anatomy.brain),
    )


def _build(block: Block) -> Build:
    plan = block.anatomy.plan
    if block.form is Form.SWARM or plan is Plan.INSECT:
        return Build.UNIFORM
    if block.form is Form.PLANT or plan is Plan.PLANT:
        return Build.TREE if block.speeds.walk else Build.UNIFORM
    return {Plan.FISH: Build.FISH, Plan.SNAKE: Build.SNAKE}.get(plan, Build.LIMBED)
