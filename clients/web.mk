.PHONY: web lint-web chromium

protos: web
lint: lint-web
test-all: chromium

web: clients/web/node_modules/installed ## Build the web board and the playground
	cd clients/web && npm run --silent build

lint-web: clients/web/node_modules/installed
	cd clients/web && npm run --silent lint

chromium:
	@clients/web/install-chromium

clients/web/node_modules/installed: clients/web/package.json clients/web/package-lock.json
	cd clients/web && npm ci --silent --ignore-scripts --no-audit --no-fund
	touch $@
