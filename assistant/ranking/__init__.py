"""Which of a period's stories matter most, to everyone and to one user."""

from assistant.ranking.interests import JUST_NOW, Interests
from assistant.ranking.pipeline import Ranked, Ranking, rank_stories

__all__ = ["JUST_NOW", "Interests", "Ranked", "Ranking", "rank_stories"]
