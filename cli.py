"""The `gyoji` command."""


def main() -> None:
    raise NotImplementedError
