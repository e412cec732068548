"""Builds the project "game" from text levels, and checks it with every run that the check names replayed."""
import json

from imported_project import read_json


class Game:
    def __init__(self, ledge):
        self.ledge = ledge
        self.folder = ledge.folder / "game"

    def level(self, name, rows, *options, legend=None):
        if legend:
            options += ("--legend", self.ledge.write("legend.json", json.dumps(legend)))
        self.ledge.import_text("\n".join(rows) + "\n", *options, name=name)

    def entry(self, name):
        return next(entry for entry in read_json(self.folder / "ledge.json")["levels"] if entry["name"] == name)

    def change_entry(self, name, **fields):
        root = read_json(self.folder / "ledge.json")
        next(entry for entry in root["levels"] if entry["name"] == name).update(fields)
        (self.folder / "ledge.json").write_text(json.dumps(root))

    def entity(self, level, kind, x, y, **fields):
        """Returns its id."""
        types = {one["name"]: one["id"] for one in read_json(self.folder / "ledge.json")["entity_types"]}
        file = self.folder / self.entry(level)["file"]
        content = read_json(file)
        entities = next(layer for layer in content["layers"] if layer["kind"] == "entities")["entities"]
        made = f"{self.entry(level)['id'][:10]}{len(entities):04x}"
        entities.append({"id": made, "type": types[kind], "position": [round(16 * x), round(16 * y)], **fields})
        file.write_text(json.dumps(content))
        return made

    def door(self, level, x, y, to, entity=None):
        destination = {"level": self.entry(to)["id"]} | ({"entity": entity} if entity else {})
        return self.entity(level, "Door", x, y, destination=destination)

    def platform(self, level, x, y, across, down, speed=2, mode="back_and_forth", **fields):
        waypoints = [{"x": 0, "y": 0, "wait": 1}, {"x": round(16 * across), "y": round(16 * down), "wait": 1}]
        self.entity(level, "Moving platform", x, y, path={"mode": mode, "speed": speed, "waypoints": waypoints},
                    **fields)

    def play(self, file):
        return json.loads(self.ledge("play", "game", "--inputs", file).stdout)

    def text(self, *options, status=0):
        return self.ledge("check", "game", *options, status=status).stdout

    def check(self, *options, status=0):
        report = json.loads(self.text("--json", "--proofs", "proofs", *options, status=status))
        for level in report["levels"]:
            assert (level["proof"] is not None) == (level["verdict"] == "completable")
            assert not level["proof"] or self.play(level["proof"])["tick"] == level["ticks"]
        for game in report["games"]:
            assert (game["proof"] is not None) == (game["verdict"] == "completable")
            if game["proof"]:
                end = self.play(game["proof"])
                assert (end["outcome"], end["tick"]) == ("goal", game["ticks"])
            assert all(self.play(lock["witness"])["outcome"] != "goal" for lock in game["soft_locks"])
            assert all(self.play(skip["proof"])["outcome"] == "goal" for skip in game["skips"])
        return report
