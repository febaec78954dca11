"""`Listener`: plays by keys, and knows only what self-voicing has said."""


class Listener:
    def __init__(self, player):
        self.player = player
        self.opening = self.press("v")

    def press(self, *keys):
        """What is said until the game is quiet."""
        player, before = self.player, len(self.player.spoken)
        for key in keys:
            player.key(key)
            while player.busy and not player.app.paused:
                player.wait(0.5, fps=4)
        return player.spoken[before:]

    def find(self, words, key="tab"):
        """Press a key until these words are heard."""
        heard = []
        for _ in range(30):
            heard += self.press(key)
            if heard and words.lower() in heard[-1].lower():
                return heard[-1]
        raise AssertionError(f"{words!r} is not among {heard}")

    def use(self, words, key="tab"):
        self.find(words, key)
        return self.press("return")
