"""Random worlds with a population, requests and aliases."""

import random
from datetime import timedelta

from support.reference import days
from support.worlds import random_world, write_world

RULE = "try_cast(user_id[2:] as integer) % 2 = 0 or locale = 'fr'"


def in_the_sample(user, locale):
    return (user[1:].isdigit() and int(user[1:]) % 2 == 0) or locale == "fr"


def large_world(seed, *, aliases=True):
    """Its links form chains, circles and forks. With an odd seed they are dated, and change every few days."""
    world, dice = random_world(seed), random.Random(seed)
    world.population = [None, "served", in_the_sample][seed % 3]
    world.horizon = [360, 720, 2000][seed // 2 % 3]
    ids = [None, "r1", "r2"] if seed % 4 < 3 else [None]
    retrieved = [row._replace(request=dice.choice(ids)) for row in world.stages["retrieved"]]
    # One user is seldom served.
    world.stages["retrieved"] = [row for row in retrieved if row.user != "u3" or dice.random() < 0.15]

    def links(prefix, count):
        return [(f"{prefix}{dice.randrange(count)}", f"{prefix}{dice.randrange(count + 2)}") for _ in range(4)]

    dates = days(world.start + timedelta(1), world.end)[::3] if seed % 2 else [world.start]
    world.links = {day: (links("u", 5), links("i", 6)) for day in dates if aliases}
    return world


def write_large_world(world, project):
    write_world(world, project).set(
        population={"where": RULE} if callable(world.population) else world.population,
        requests=world.horizon and {"horizon_minutes": world.horizon},
    )
    folder = "links/{day}" if len(world.links) > 1 else "links"
    for day, (users, items) in world.links.items():
        project.write(f"{folder}/users.csv".format(day=day), "device,user_id", *map(",".join, users))
        project.write(f"{folder}/items.csv".format(day=day), "alias,item_id", *map(",".join, items))
    users, items = {"path": f"{folder}/users.csv", "columns": {"alias": "device"}}, {"path": f"{folder}/items.csv"}
    return project.set(aliases={"users": users, "items": items} if world.links else None)
