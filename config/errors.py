class StartError(Exception):
    """Something the person at the keyboard can put right. It is shown as one line."""


def first_line(text: object) -> str:
    return " ".join(str(text).strip().partition("\n")[0].split())
