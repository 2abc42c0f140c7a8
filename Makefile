PYTHON ?= python3
# `make test EXTRAS=test,cnn` also runs the tests that need torch.
EXTRAS ?= test

comma := ,
# Installing compiles these, so a change to one installs again.
DECLARED := $(shell find filters -name '*.pxd')
BUILD := pyproject.toml setup.py $(DECLARED) $(DECLARED:.pxd=.py)
TEST_ENV := .venv-test
TEST_STAMP := $(TEST_ENV)/installed-$(subst $(comma),-,$(EXTRAS))

.PHONY: demo deb test lint starter clean

demo: .venv/installed
	.venv/bin/milterd demo

# Writes dist/milterd_*.deb. `make deb EXTRAS=plots` adds an extra.
deb: EXTRAS =
deb:
	packaging/build-deb.sh $(EXTRAS)

test: $(TEST_STAMP)
	$(TEST_ENV)/bin/python -m pytest

lint: $(TEST_ENV)/installed-test-lint-cnn
	$(TEST_ENV)/bin/ruff check .
	$(TEST_ENV)/bin/ruff format --check .
	$(TEST_ENV)/bin/mypy

# Rebuilds filters/starter. CORPORA is the folder of public corpora; see docs/starter.md.
starter: .venv/installed
	$(if $(CORPORA),,$(error name the public corpora: make starter CORPORA=DIR))
	OPENBLAS_NUM_THREADS=1 .venv/bin/python -m training.starter $(CORPORA)

clean:
	rm -rf .venv $(TEST_ENV) build dist *.egg-info
	find filters -name '*.so' -delete

.venv/installed: $(BUILD)
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable .
	touch $@

$(TEST_ENV)/installed-%: $(BUILD)
	$(PYTHON) -m venv $(TEST_ENV)
	$(TEST_ENV)/bin/pip install --quiet --editable '.[$(subst -,$(comma),$*)]'
	touch $@
