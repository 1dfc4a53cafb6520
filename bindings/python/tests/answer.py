"""Answers the shared questions. Usage: python answer.py FOLDER > replies.jsonl"""

import json
import sys
from pathlib import Path

import ledge

folder = Path(sys.argv[1])
level = ledge.Map.open(folder / "map.ledge").fork()
RECORDS = {
    # generated: records
    "body": ledge.Body,
    "player": ledge.Body,
    "monster": ledge.Body,
    "reach": ledge.Reach,
    "box": ledge.Box,
    # end of records
}


def arguments(request):
    """The request's keys, under the binding's names."""
    for key, value in request.items():
        if key == "blocked":
            yield "allow", lambda point, blocked=value: list(point) not in blocked
        elif key in RECORDS:
            if "costs" in value:
                value["costs"] = {int(surface): cost for surface, cost in value["costs"].items()}
            yield key, RECORDS[key](**value)
        else:
            yield "start" if key == "from" else key, value


def shot(answer):
    hit = answer.hit and {"at": answer.hit[:2], "z": answer.hit.z}
    return {"status": answer.status} | (hit or {})


def floors(answer):
    return {"status": answer.status, "count": len(answer.points), "floors": list(answer.points)}


def progress(answer):
    return answer._asdict() | {"taken": answer.steps}


def unless_outside(key, value):
    return {"status": "outside"} if value is None else {key: value}


def box(found):
    absent = {"stops": not found.stops, "side": not found.side, "one_way": not found.side}
    return {key: value for key, value in found._asdict().items() if not absent.get(key)}


def info():
    facts = level.info()
    doors = [door._asdict() | {"box": box(door.box)} for door in level.doors()]
    links = [dict(zip(["from", "to", "kind", "cost", "both_ways"], k)) for k in level.links()]
    return facts._asdict() | {"hash": f"{facts.hash:016x}", "doors": doors, "links": links}


def solids(at, stops="bodies"):
    found = level.solids(*at, stops)
    endless = (-(2**31), 2**31 - 1)
    return unless_outside(
        "solids",
        found and [{k: None if v in endless else v for k, v in s._asdict().items()} for s in found],
    ) | {"thin": [box(thin) for thin in level.thin_boxes(*at) or []]}


def set_cells(x, y, ground, w=1, h=1, **rest):
    level.set_cells(x, y, w, h, {"#": ledge.WALL, None: ledge.VOID}.get(ground, ground), **rest)


def moves(**rest):
    status, edges = level.moves(**rest)
    return {"status": status, "edges": [edge._asdict() for edge in edges]}


def attack_box(**rest):
    answer = level.attack_box(**rest)
    return {"struck": answer.hit} if answer else shot(answer)


def attack_many(**rest):
    return dict(zip(["status", "hits"], level.attack_many(**rest)))


def cover(start, to, body=None):
    return level.cover(start, to, body)._asdict() | {"height": level.resolve(body).height}


def step(start, by, body=None, jump=False):
    return (level.jump if jump else level.step)(start, *by, body)._asdict()


def path(start, to, waypoints=False, brief=False, **rest):
    if brief:
        saved = ledge.Tables(level, rest.get("body")).to_bytes()
        rest["tables"] = ledge.Tables.from_bytes(level, saved, rest.get("body"))
    route = (level.path_to_attack if "reach" in rest else level.path)(start, to, **rest)
    reply = route._asdict() | {"steps": list(route.steps)}
    if waypoints:
        start = level.floor(start, rest.get("body")).at or start
        thinned = level.waypoints(start, route.steps, rest.get("body"), allow=rest.get("allow"))
        reply["waypoints"] = list(thinned.points)
    return reply


def field(to, monsters, **rest):
    def move(monster):
        status, at = level.floor(monster, rest.get("body"))
        way = ways.toward(at) if status else None
        if not way:
            return {"status": way.status if status else status}
        return {"status": "ok", "cost": way.cost, "toward": way.at, "away": ways.away(at).at}

    with ledge.Field() as ways:
        return {"status": level.build_field(ways, to, **rest), "moves": list(map(move, monsters))}


OPS = {op.__name__: op for op in [info, solids, attack_box, attack_many, cover, step, path, field]}
OPS |= {op: getattr(level, op) for op in ["add_box", "remove_box", "open_door", "shut_door"]}
OPS |= {
    "set_cells": set_cells,
    "restore_cells": lambda x, y, w=1, h=1: level.restore_cells(x, y, w, h),
    "land": lambda **rest: level.land(**rest)._asdict(),
    "move_to": lambda **rest: level.move_to(**rest)._asdict(),
    "moves": moves,
    "to_world": lambda at: unless_outside("world", level.point_to_world(at)),
    "from_world": lambda world: unless_outside("at", level.world_to_point(world)),
    "reach": lambda start, to, reach: {
        "status": "ok" if level.in_reach(start, to, reach) else "out_of_reach"
    },
    "sight": lambda start, to, stepped=False: shot(
        (level.sight_stepped if stepped else level.ray)(start, to)
    ),
    "lob": lambda to, **rest: shot(level.lob(target=to, **rest)),
    "attack": lambda to, **rest: shot(level.attack(target=to, **rest)),
    "view": lambda start, **rest: floors(level.view(start, **rest)),
    "floor": lambda at, **rest: (
        level.floor(at, **rest)._asdict() | level.surface(at, **rest)._asdict()
    ),
    "fits": lambda at, body=None, box=None: {"status": level.fits(at, body, extra=box)},
    "nearest_fit": lambda at, **rest: level.nearest_fit(at, **rest)._asdict(),
    "walk_line": lambda start, to, **rest: progress(level.walk_line(start, *to, **rest)),
    "push_line": lambda start, to, **rest: progress(level.push_line(start, *to, **rest)),
    "check_route": lambda **rest: progress(level.check_route(**rest)),
    "flood": lambda **rest: floors(level.flood(**rest)),
    "random_floor": lambda **rest: level.random_floor(**rest)._asdict(),
    "traps": lambda **rest: floors(level.traps(**rest)),
    "perches": lambda **rest: floors(level.perches(**rest)),
}

for line in (folder / "questions.jsonl").read_bytes().splitlines():
    request = json.loads(line)
    try:
        reply = OPS[request.pop("op")](**dict(arguments(request))) or {}
    except ledge.Error:
        reply = {"status": "bad_request"}
    print(json.dumps({"status": "ok"} | reply))
