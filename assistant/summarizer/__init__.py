"""From articles and a request to an answer. `pipeline.py` names the steps; each has its place."""
