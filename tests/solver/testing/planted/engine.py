"""What the two test engines share. They read only the export's JSON, and import none of gyoji."""

import pickle


class Illegal(Exception):
    pass


def need(condition):
    if not condition:
        raise Illegal


class Engine:
    """The keys of the position are its attributes, and `start` keeps them as they were."""

    reported = ()  # the keys of the position that an answer gives

    def __init__(self, question):
        self.question, self.start = question, question["position"]
        vars(self).update(pickle.loads(pickle.dumps(self.start)))
        self.step, self.awards, self.winners = 0, [], []

    @classmethod
    def answer(cls, question):
        if question["kind"] != "ruling":
            return {"id": question["id"], "skip": True}
        game, illegal = cls(question), None
        try:
            game.run(question["play"])
        except Illegal:
            game, illegal = cls(question), {"step": game.step}
            game.run(question["play"][: illegal["step"] - 1])
        return {"id": question["id"], "legal": not illegal, "illegal": illegal, **game.outcome()}

    def outcome(self):
        position = {key: getattr(self, key) for key in self.reported if key in self.start}
        over, winners = bool(self.winners), self.winners
        return {"awards": self.awards, "position": position, "over": over, "winners": winners}

    def clockwise(self, first):
        seat = self.players.index(first)
        return self.players[seat:] + self.players[:seat]
