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

# A virtual environment in the folder $(1), with torch alone.
define environment
$(PYTHON) -m venv $(1)
$(1)/bin/pip install --quiet --no-deps '$(TORCH)' 2>/dev/null || \
	$(1)/bin/pip install --quiet --no-deps '$(TORCH)' --index-url $(TORCH_INDEX)
endef

.PHONY: setup demo test lint check wheel-check lowest-check lock weights parser-weights pair-weights examples \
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
	rm -rf build/plain
	$(call environment,build/plain)
	$(BIN)/python -m build --wheel --outdir build/plain
	build/plain/bin/pip install --quiet --no-compile --constraint constraints.txt build/plain/*.whl
	$(BIN)/pytest tests/installation.py

# What users install is held at its lower bounds; the tools that test it are not.
lowest-check:
	rm -rf build/lowest
	$(call environment,build/lowest)
	sed -n '/^dependencies/,/^mcp/p' pyproject.toml | grep -oE '"[^"]+>=[^,"]+' \
		| sed -E 's/"|\[.*\]//g; s/>=/==/' > build/lowest/bounds.txt
	build/lowest/bin/pip install --quiet --constraint build/lowest/bounds.txt --editable '.[dev,mcp]'
	build/lowest/bin/pytest --numprocesses 2 --dist loadfile

lock: .venv/.bench
	$(BIN)/pip freeze --exclude-editable --exclude torch > constraints.txt

bench-quality: .venv/.bench
	$(BENCH) bench.quality --data $(DATA) $(SETS)

bench-speed: .venv/.bench
	$(BENCH) bench.speed --data $(DATA) $(PARTS)

# In this order: each fit reads the ones before it.
weights: .venv/.bench
	for fit in lexicon gazetteer figures purposes threads salience importance acts; do \
		$(BENCH) bench.train.$$fit --data $(DATA) || exit; done

parser-weights: .venv/.bench
	$(BENCH) bench.train.parser --data $(DATA)

pair-weights: .venv/.bench
	$(BIN)/python -m bench.train.pair --data $(DATA)
	for fit in answers leaving compression editing; do $(BENCH) bench.train.$$fit --data $(DATA) || exit; done

examples: setup
	$(BENCH) bench.record_examples

.venv/.installed: pyproject.toml constraints.txt
	$(call environment,.venv)
	$(INSTALL) --editable '.[dev,mcp]'
	$(BIN)/python -m compileall -q $(SOURCE)
	touch $@

.venv/.bench: .venv/.installed
	$(INSTALL) --editable '.[bench]'
	touch $@
