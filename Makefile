# Each target installs the tools it lacks; see docs/development.md.

.PHONY: serve live dist dev test lint lint-format lint-clippy lint-docs lint-shell lint-js lint-python \
	test-setup test-rust test-arm test-size test-browser test-package test-python test-slow \
	fuzz format bench-python

# The parts of `test` share target/ and dist/.
.NOTPARALLEL:

# By itself, `trunk serve` prints its address even when the build has failed.
serve: dist
	@scripts/trunk.sh serve --release --no-autoreload $(PORT:%=--port %)

live:
	@scripts/live.sh

dist:
	@scripts/trunk.sh build --release $(BASE:%=--public-url %)

dev:
	@scripts/trunk.sh build --dist target/dev-site

test: lint test-setup test-rust test-arm test-size test-browser test-package test-python

lint: lint-format lint-shell lint-js lint-clippy lint-docs lint-python

lint-format lint-clippy lint-docs lint-shell lint-js:
	@scripts/lint.sh $(@:lint-%=%)

lint-python:
	@scripts/python.sh lint

test-setup:
	@tests/setup/check.sh

# All features but `page`, whose components are tested in browsers.
CARGO_TEST = cargo test --locked --profile checked --features app,lab,worker

test-rust:
	$(CARGO_TEST)

test-arm:
	@tests/arm/check.sh

test-slow:
	$(CARGO_TEST) --lib --tests -- --ignored

test-size: dist
	@scripts/size.sh dist

# `dev` compiles what the test of `trunk serve` needs, which would slow the tests beside it.
test-browser: dist dev
	@scripts/browser.sh test $(ARGS)

test-package:
	@tests/setup/package.sh

test-python:
	@scripts/python.sh test $(ARGS)

fuzz:
	@scripts/fuzz.sh $(ARGS)

format:
	@scripts/lint.sh fix
	@scripts/python.sh fix

bench-%: benches/%.js dist
	@scripts/browser.sh run $< $(ARGS)

bench-python:
	@scripts/python.sh bench $(ARGS)
