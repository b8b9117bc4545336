# Each target installs the tools it lacks; see docs/development.md.

.PHONY: serve dist dev test lint lint-format lint-clippy lint-docs lint-shell lint-js \
	test-setup test-rust test-arm test-size test-browser test-package test-slow fuzz format \
	bench-speed bench-tasks bench-memory bench-stored bench-review bench-workers bench-nested

# The parts of `test` share target/ and dist/.
.NOTPARALLEL:

serve:
	@scripts/site.sh serve $(PORT)

dist:
	@scripts/site.sh dist

dev:
	@scripts/site.sh dev

test: lint test-setup test-rust test-arm test-size test-browser test-package

lint: lint-format lint-shell lint-js lint-clippy lint-docs

lint-format lint-clippy lint-docs lint-shell lint-js:
	@scripts/lint.sh $(@:lint-%=%)

test-setup:
	@tests/setup/check.sh

test-rust:
	cargo test --locked --profile checked --all-features

test-arm:
	@tests/arm/check.sh

test-slow:
	cargo test --locked --profile checked --all-features --lib --tests -- --ignored

test-size: dist
	@scripts/size.sh dist

test-browser: dist
	@scripts/browser.sh test $(ARGS)

test-package:
	tests/terminal/package.sh

fuzz:
	@scripts/fuzz.sh $(ARGS)

format:
	@scripts/lint.sh fix

bench-speed bench-tasks bench-memory bench-stored bench-review bench-workers bench-nested: dist
	@scripts/browser.sh run benches/$(@:bench-%=%).js $(ARGS)
