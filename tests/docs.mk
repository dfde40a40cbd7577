.PHONY: grpcurl

test-tools: grpcurl

grpcurl: $(if $(shell command -v grpcurl),,.tools/bin/grpcurl)

.tools/bin/grpcurl: .tools/grpcurl/bin/grpcurl
	mkdir -p $(@D) && ln -sf $(abspath $<) $@

.tools/grpcurl/bin/grpcurl:
	$(CONDA_CREATE) grpcurl
