.PHONY: k6

test-tools: k6

# With neither k6 nor a way to fetch it, its tests are skipped.
k6: $(if $(shell command -v k6),,$(if $(CONDA),.tools/bin/k6))

.tools/bin/k6: .tools/k6/bin/k6
	mkdir -p $(@D) && ln -sf $(abspath $<) $@

.tools/k6/bin/k6:
	$(CONDA_CREATE) k6
