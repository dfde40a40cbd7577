.PHONY: grpcurl

test-all: grpcurl

grpcurl:
	@command -v grpcurl >/dev/null || { mkdir -p .tools/bin && \
		$$(command -v micromamba || command -v mamba || echo conda) create --yes --quiet \
			--prefix $(CURDIR)/.tools/grpcurl --override-channels -c conda-forge grpcurl && \
		ln -sf $(CURDIR)/.tools/grpcurl/bin/grpcurl .tools/bin/; }
