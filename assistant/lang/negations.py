"""The words that deny, in each language."""

from functools import cache

from assistant.lang.lists import word_set

NEGATIONS = {
    "en": """not no never cannot nobody none nothing neither nor unless deny denies denied
        denying refuse refuses refused refusing unable unlikely""",
    "da": "ikke ingen aldrig",
    "de": "nicht kein keine keinen keinem keiner nie niemand nichts ohne",
    "es": "no nunca nadie ningún ninguna ninguno nada sin ni",
    "fi": "ei eivät",
    "fr": "ne n pas jamais aucun aucune rien sans",
    "hu": "nem sem",
    "it": "non mai nessun nessuno nessuna senza",
    "nl": "niet geen nooit niemand zonder",
    "no": "ikke ingen aldri",
    "pl": "nie bez",
    "pt": "não nunca ninguém nenhum nenhuma sem",
    "ro": "nu fără",
    "ru": "не нет ни без",
    "sv": "inte ingen inga aldrig",
    "uk": "не ні немає без",
    "zh": "不 没 未 无",
}


@cache
def negations(language: str) -> frozenset[str]:
    return word_set(NEGATIONS.get(language, ""))
