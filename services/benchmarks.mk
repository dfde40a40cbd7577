.PHONY: bench bench-wheel bench-neighbours bench-scale bench-redis bench-board

BENCH_PEER := services/benchmarks/speed/peer

test-tools: $(BENCH_PEER)/node_modules

$(BENCH_PEER)/node_modules: $(BENCH_PEER)/package-lock.json
	cd $(BENCH_PEER) && npm ci --silent --no-audit --no-fund --ignore-scripts
	touch $@

bench: install redis $(BENCH_PEER)/node_modules ## Measure CPU for a move, beside peers; ARGS=--help lists the parts
	@$(SYNC) --group bench
	@$(BIN)/python -m benchmarks.speed $(ARGS)

bench-wheel: build/compiled ## Measure a move on the compiled wheel, beside the plain source
	@$(MAKE) --silent bench ARGS="--only moves --python $</bin/python --beside source=$(BIN)/python $(ARGS)"

build/compiled: .venv/installed $(shell find services/parlour_* clients/python/parlour -name '*.py' -o -name '*.lua')
	rm -rf $@ build/wheel
	$(MAKE) --silent wheel ARGS="--out-dir build/wheel"
	UV_PROJECT_ENVIRONMENT=$@ $(SYNC) --python $(BIN)/python --no-default-groups --no-install-project
	$(BIN)/uv pip install --quiet --compile-bytecode --python $@ --no-deps build/wheel/*.whl

bench-scale: install redis ## Measure latency, memory, growth, start-up and pictures; ARGS=--help lists the parts
	@$(BIN)/python -m benchmarks.speed.scale $(ARGS)

bench-redis: install redis ## Measure a commit beside redis-py, and an idle worker's commands
	@$(BIN)/python -m benchmarks.speed.store $(ARGS)

bench-board: install redis browsers ## Measure the web board's cost and how soon it paints; ARGS=--help lists the parts
	@$(BIN)/python -m benchmarks.speed.board $(ARGS)

bench-neighbours: install redis ## Run each greedy caller beside a well-behaved app, and fail if that app suffers
	@$(BIN)/python -m benchmarks.neighbours $(ARGS)
