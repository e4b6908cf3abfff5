"""Take the reviewer's name out of a reply: "Hi Ann,", "Ann, we are sorry", "Do come back, Ann!".

The warehouse does not know reviewers' names, so this goes by the usual forms of address.
"""

from starhouse.warehouse import literal

PERSON = r"(?:(?:Mrs?|Ms|Dr|Mme|M)\.? )?\p{Lu}[\pL'’-]+(?: \p{Lu}[\pL'’-]*\.?){0,2}"
GREETING = (
    r"(?i:\b(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|thanks|thank you|sorry"
    r"|bonjour|bonsoir|cher|chère|merci|hola|estimad[oa]|gracias|hallo|lieber?|danke|geehrter?"
    r"|beste|bedankt|ciao|gentile|grazie|olá|car[oa]|obrigad[oa])(?: again| so much| very much)?)"
)
GREETED = rf"({GREETING},? ){PERSON}( ?[,.!:;\r\n–—]| -| for |$)"
OPENING = rf"^(\s*){PERSON}(,| [–—-])"
ENDING_FIRST_SENTENCE = rf"^([^.!?]*, ){PERSON}([.!])"


def without_name(reply: str) -> str:
    """The SQL for a reply, with an ellipsis in place of the name."""

    def elided(text: str, pattern: str) -> str:
        return rf"regexp_replace({text}, {literal(pattern)}, '\1…\2', 'g')"

    is_greeting = f"regexp_matches({reply}, {literal(f'^ *{GREETING}[ ,]')})"
    opened = f"if({is_greeting}, {reply}, {elided(reply, OPENING)})"
    return elided(elided(opened, GREETED), ENDING_FIRST_SENTENCE)
