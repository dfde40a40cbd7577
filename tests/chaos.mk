.PHONY: chaos redis-builds

test-tools: redis-builds

ifeq ($(shell uname -sm),Linux x86_64)
test-tools: .tools/sqlite/bin/sqlite3
endif

chaos: install redis ## Play 100,000 moves through 43 disruptions, and check that none is lost or doubled
	$(BIN)/python -m tests.chaos $(ARGS)

# The store's slow tests run on each of these, from conda-forge.
redis-builds: .tools/redis7/bin/redis-server .tools/redis8/bin/redis-server .tools/valkey/bin/valkey-server

.tools/redis%/bin/redis-server:
	$(CONDA_CREATE) 'redis-server=$*'

.tools/valkey/bin/valkey-server:
	$(CONDA_CREATE) valkey-server

# RHEL 8's version.
.tools/sqlite/bin/sqlite3:
	$(CONDA_CREATE) --no-deps sqlite=3.26
