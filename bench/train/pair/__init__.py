"""Training the pair model: `python -m bench.train.pair --data DATA`."""
