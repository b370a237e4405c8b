"""Steps that no release has. Each leaves a mark, so that one taken twice or never shows."""


def mark_entries(ruleset):
    houses = ruleset.get("houses", [])
    for entry in (
        *houses,
        *(kind for house in houses for kind in house.get("fighter_types", [])),
        *ruleset.get("items", []),
        *ruleset.get("skills", []),
        *ruleset.get("turf", {}).get("territories", []),
    ):
        entry["name"] += "+"
    return ruleset


def marking(name):
    return lambda document: document | {name: document.get(name, "") + "+"}


def renaming(model, old, new):
    def step(changes):
        for change in changes:
            for row in (change["before"], change["after"]):
                if change["model"] == model and row and old in row:
                    row[new] = row.pop(old)
        return changes

    return step
