.PHONY: web lint-web pack-web browsers

protos: web
lint: lint-web
test-tools: browsers
test-all: clients/web/node_modules/installed

web: clients/web/node_modules/installed typescript-stubs ## Build the web board and the playground
	cd clients/web && npm run --silent build

lint-web: clients/web/node_modules/installed $(TYPESCRIPT_TOOLS)
	cd clients/web && npm run --silent lint

pack-web: clients/web/node_modules/installed $(TYPESCRIPT_TOOLS) ## Pack the web board into dist/
	mkdir -p dist
	cd clients/web && node pack.js $(CURDIR)/dist

browsers:
	@clients/web/install-browsers

clients/web/node_modules/installed: clients/web/package.json clients/web/package-lock.json
	cd clients/web && npm ci --silent --ignore-scripts --no-audit --no-fund
	touch $@
