COMPOSE ?= docker compose

.PHONY: up down deploy-tools test-deploy

up: ## Run two replicas, a proxy and Redis with Docker Compose
	@deploy/make-secrets deploy/.env
	$(COMPOSE) --file deploy/compose.yaml up --build --detach --wait
	@echo "Parlour is up. Its API key is what follows 'app:' in deploy/.env."

down: ## Stop them, and keep their data
	$(COMPOSE) --file deploy/compose.yaml down

test-tools: deploy-tools

deploy-tools: install
	@deploy/install-tools
	@deploy/install-builder

test-deploy: redis deploy-tools ## Try the image, the proxy and the chart, and run the slow tests of operations
	$(BIN)/pytest -m slow tests/operations $(ARGS)
