PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint wheel bench train

demo: $(VENV)/installed
	$(BIN)/textdesk demo

test: $(VENV)/tools
	$(BIN)/pytest --dist loadfile --no-loadscope-reorder $(if $(ALL),-n 4,-n 3 -m "not slow")

lint: $(VENV)/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel:
	$(PYTHON) .ci/try_wheel.py

bench: $(VENV)/tools
	$(BIN)/python -m bench

train: $(VENV)/installed
	$(BIN)/python -m bot.workspace.training

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/tools: $(VENV)/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
