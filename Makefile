PYTHON ?= python3
DATA ?= ../shared/data
BIN = .venv/bin
SOURCE = assistant sessions server tui
INSTALL = $(BIN)/pip install --quiet --constraint constraints.txt
BENCH = OMP_NUM_THREADS=1 $(BIN)/python -m

# On Linux, PyPI's torch is a CUDA build of several GB: take the CPU build that pip is already
# offered, or else PyTorch's own.
TORCH = torch==2.13.0$(if $(filter Linux,$(shell uname)),+cpu)
TORCH_INDEX = https://download.pytorch.org/whl/cpu

.PHONY: setup demo test lint check wheel-check lock weights parser-weights examples \
	bench-quality bench-speed

setup: .venv/.installed

demo: setup
	$(BIN)/tidings demo

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check: lint test

wheel-check: setup
	$(BIN)/pytest tests/installation.py

lock: .venv/.bench
	$(BIN)/pip freeze --exclude-editable --exclude torch > constraints.txt

bench-quality: .venv/.bench
	$(BENCH) bench.quality --data $(DATA) $(SETS)

bench-speed: .venv/.bench
	$(BENCH) bench.speed --data $(DATA) $(PARTS)

# In this order: each fit reads the ones before it.
weights: .venv/.bench
	for fit in lexicon capitals compression purposes paraphrase threads worth; do \
		$(BENCH) bench.train.$$fit --data $(DATA) || exit; done

parser-weights: .venv/.bench
	$(BENCH) bench.train.parser --data $(DATA)

examples: setup
	$(BENCH) bench.record_examples

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --no-deps '$(TORCH)' 2>/dev/null || $(INSTALL) --no-deps '$(TORCH)' --index-url $(TORCH_INDEX)
	$(INSTALL) --editable '.[dev,mcp]'
	$(BIN)/python -m compileall -q $(SOURCE)
	touch $@

.venv/.bench: .venv/.installed
	$(INSTALL) --editable '.[bench]'
	touch $@
